import { upperFirst } from 'es-toolkit';
import type { Debrief } from '../../kit/debrief.js';
import { isOver } from '../../kit/objectives.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { marksOf, verdictOf } from '../../kit/verdict.js';
import { headingOf, type Line, linesFor } from '../../model/log.js';
import { type History, linksAfter } from '../../run/history.js';
import type { Run } from '../../run/run.js';
import { isSettling } from '../../run/step.js';
import { debriefFor } from '../../views/debrief-view.js';
import { opensRun, runOpening } from '../../views/ended-run.js';
import { secretsOf } from '../../views/seat-view.js';
import { joined, piecesOf } from './text.js';

// What the shared screen hears, in Discord's Markdown.

/** Where a passage stands: its entry's place in the history, and its own among that entry's. Both count from 0. */
export interface Mark {
  readonly entry: number;
  readonly part: number;
}

/** A part of the story that always fits in one message. */
export interface Passage extends Mark {
  readonly markdown: string;
  /** The bare words of the line or the title that it belongs to. */
  readonly about: string;
  /** What it stands under, such as a round. */
  readonly heading?: string;
}

type Told = Omit<Passage, keyof Mark>;

export function isBefore(one: Mark, other: Mark): boolean {
  return (one.entry - other.entry || one.part - other.part) < 0;
}

export function startOfRun({ history }: Run): Mark {
  return { entry: runOpening(history).length - 1, part: 0 };
}

export function storyFrom({ rules, history }: Run, from: Mark): Passage[] {
  return linksAfter(history, from.entry)
    .flatMap((link, place, links) =>
      toldAt(rules, link, links[place + 1]).map((told, part) => ({ ...told, entry: link.length - 1, part })),
    )
    .filter((passage) => !isBefore(passage, from));
}

function toldAt(rules: RuleSet, link: History, next?: History): Told[] {
  const { entry, earlier } = link;
  const lines = linesFor('crew', entry.told).flatMap((line) =>
    // A run's first line gives the date, which belongs with the title.
    told(line.text, lineMarkdown(line), line.opensRun ? undefined : headingOf(line, rules.display.round)),
  );
  return [
    ...(!earlier || opensRun(entry) ? opening(rules, link) : []),
    ...lines,
    ...(endsRun(link, next) ? ending(debriefFor(rules, link, 'crew')) : []),
    ...(entry.state.released && !earlier?.entry.state.released ? secrets(secretsOf(link)) : []),
  ];
}

/** A step is judged with what settles after it, which can still win the run. */
function endsRun(link: History, next?: History): boolean {
  if (!hasEnded(link) || (next && isSettling(next.entry))) return false;
  let step = link;
  while (step.earlier && isSettling(step.entry)) step = step.earlier;
  return !(step.earlier && hasEnded(step.earlier));
}

function hasEnded({ entry: { state, paused }, scenario, ledger }: History): boolean {
  return ledger?.open === false || (!paused && isOver({ scenario, state }));
}

function opening(rules: RuleSet, { scenario: { title, hook } }: History): Told[] {
  return told(title, [...marked('# ', title), ...marked('-# ', rules.name), ...piecesOf(hook)]);
}

/** Dice and bookkeeping are in small print. */
function lineMarkdown({ scene, text, quote, roll, routine }: Line): string[] {
  const sentences = joined([...piecesOf(scene).map((piece) => `*${piece}*`), ...piecesOf(text)], ' ');
  return [...sentences.map((each) => (roll || routine ? `-# ${each}` : each)), ...marked('> ', quote)];
}

function ending(debrief: Debrief): Told[] {
  const { reason, notes, story = [], moments = [] } = debrief;
  const verdict = verdictOf(debrief);
  const marks = marksOf(debrief).map(({ label }) => label);
  return told(verdict, [
    `## ${verdict}`,
    ...piecesOf(`${upperFirst(marks.join(', '))}.`),
    ...piecesOf([reason, ...notes].join(' ')),
    ...list('How it went', story),
    ...list(
      "Each player's moment",
      moments.map(({ text }) => text),
    ),
  ]);
}

function secrets(lines: readonly Line[]): Told[] {
  const heading = 'Behind the screen';
  return told(heading, lines.length > 0 ? lines.flatMap(lineMarkdown) : ['Nothing was kept from you.'], heading);
}

function list(heading: string, items: readonly string[]): string[] {
  return items.length > 0 ? [`### ${heading}`, ...items.flatMap((item) => marked('- ', item))] : [];
}

function marked(mark: string, text?: string): string[] {
  return piecesOf(text).map((piece) => mark + piece);
}

function told(about: string, lines: readonly string[], heading?: string): Told[] {
  return joined(lines, '\n').map((markdown) => ({ markdown, about, heading }));
}
