import { compact } from 'es-toolkit';
import { verdictOf } from '../../kit/verdict.js';
import type { Line } from '../../model/log.js';
import { actorAt } from '../../model/vocabulary.js';
import type { View } from '../../views/view.js';
import { storyOf } from '../log/story-of.js';
import type { News } from './news.js';

/** What a screen reader is told, in order. The sums and the bookkeeping are left to the log. */
export function spoken({ lines, isCalled, hasEnded }: News, view: View): string[] {
  const told = lines.filter((line) => !line.routine && !hasToast(line, view));
  return compact([
    ...storyFirst(told).map((line) => sentenceOf(line, view)),
    isCalled && (view.seat === 'gm' ? 'Your call.' : 'Your move.'),
    hasEnded && view.debrief && `The run is over. ${verdictOf(view.debrief)}.`,
  ]);
}

/** A player's new note is read out by its own toast. */
function hasToast({ private: isPrivate, text, quote }: Line, { seat, privateNotes = [] }: View): boolean {
  return Boolean(isPrivate) && seat !== 'gm' && privateNotes.some((note) => note.text === (quote ?? text));
}

/** Each roll changes places with the line that says what came of it. */
function storyFirst(lines: readonly Line[]): Line[] {
  return lines.map((line, place) => {
    const [earlier, later] = [lines[place - 1], lines[place + 1]];
    if (line.roll) return later && !later.roll ? later : line;
    return earlier?.roll ? earlier : line;
  });
}

function sentenceOf(line: Line, { seat }: View): string {
  const { roll, quote, secret, private: isPrivate } = line;
  const words = roll ? `${roll.label}: ${roll.verdict}.` : storyOf(line, actorAt(seat));
  return compact([secret && 'Only you see this:', isPrivate && 'Private:', words, quote]).join(' ');
}
