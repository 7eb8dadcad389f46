import { groupBy, upperFirst } from 'es-toolkit';
import type { Debrief } from '../kit/debrief.js';
import { marksOf, verdictOf } from '../kit/verdict.js';
import { headingOf, type Line, latestChapter } from '../model/log.js';
import type { SeatLine } from '../views/earlier-runs.js';
import type { View } from '../views/view.js';

/** What one seat has seen of a run, with nothing that a chat or a wiki would draw differently: no tables and no HTML. */
export function logMarkdown(view: View, log: readonly Line[]): string {
  const { seat, title, hook, ruleset, clock, objectives, debrief } = view;
  // A player's export is for passing round, so it leaves out even their own private lines.
  const exported = latestChapter(log).filter((line) => seat === 'gm' || !line.private);
  const sections = groupBy(exported, (line) => headingOf(line, clock.unit));
  const rounds = Object.entries(sections).flatMap(([heading, lines]) => [
    `## ${heading}`,
    lines.map(lineMarkdown).join('\n'),
  ]);
  const goals = objectives.map(
    ({ text, optional, done }) => `- **${done ? 'Done' : 'Not done'}:** ${plain(text)}${optional ? ' (optional)' : ''}`,
  );
  const blocks = [`# ${plain(title)}`, `*${ruleset.name}*`, hook && plain(hook), goals.join('\n'), ...rounds];
  return `${[...blocks, ...(debrief ? debriefMarkdown(debrief) : [])].filter(Boolean).join('\n\n')}\n`;
}

function lineMarkdown({ scene, text, quote, secret, private: isPrivate, toldTo }: SeatLine): string {
  const mark = secret ? '*(secret)* ' : isPrivate ? `*(private${toldTo ? `, to ${plain(toldTo)}` : ''})* ` : '';
  return `- ${mark}${scene ? `*${plain(scene)}* ` : ''}${plain(text)}${quote ? `\n  > ${plain(quote)}` : ''}`;
}

function debriefMarkdown(debrief: Debrief): string[] {
  const marks = marksOf(debrief).map(({ label }) => label);
  const account = [debrief.reason, ...debrief.notes].join(' ');
  return [
    `## ${verdictOf(debrief)}`,
    plain(`${upperFirst(marks.join(', '))}.`),
    plain(account),
    ...listMarkdown('How it went', debrief.story),
    ...listMarkdown(
      "Each player's moment",
      debrief.moments?.map(({ text }) => text),
    ),
  ];
}

function listMarkdown(heading: string, items: readonly string[] = []): string[] {
  return items.length > 0 ? [`### ${heading}`, items.map((item) => `- ${plain(item)}`).join('\n')] : [];
}

/** Text on one line, which Markdown takes for nothing else. */
export function plain(text: string): string {
  return (
    text
      // These would turn the rest of the line around.
      .replace(/\p{Bidi_Control}/gu, '')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      // Marks anywhere; the makings of links and emoji; and what starts a list or a rule.
      .replace(/[\\`*_[\]<>|~#&${]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi, '\\$&')
      // Chats ignore a backslash before a mention, so a word joiner breaks it.
      .replaceAll('@', '@\u2060')
  );
}
