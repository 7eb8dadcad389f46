import { compact, sumBy } from 'es-toolkit';
import { sharedLength } from '../../run/history.js';
import type { Run } from '../../run/run.js';
import { isBefore, type Mark, type Passage, storyFrom } from './story.js';
import { gistOf } from './text.js';

/** How much of a table's story a channel has had. What is still to come is read from the history, so none is stored. */
export interface Progress {
  readonly next: Mark;
  /** Of the last passage that was posted. */
  readonly heading?: string;
  /** The first words that were posted and then undone, until the channel has been told so. */
  readonly undone?: string;
  /** Passages were dropped, and the channel has not been told yet. */
  readonly isCut?: boolean;
}

export interface Message {
  readonly content: string;
  /** Once it is posted. */
  readonly progress: Progress;
}

const LONGEST_MESSAGE = 2000;

/** In characters. About a minute of posting. */
const LONGEST_BACKLOG = 40_000;

const CUT = '*Part of the story is left out here, since Discord fell too far behind.*';

/** The same progress, unless the change took back something that was posted. */
export function rewound(progress: Progress, before: Run, after: Run): Progress {
  const next = { entry: sharedLength(before.history, after.history), part: 0 };
  if (!isBefore(next, progress.next)) return progress;
  const [first] = storyFrom(before, next);
  if (!first || !isBefore(first, progress.next)) return { ...progress, next };
  return { next, undone: gistOf(first.about), isCut: progress.isCut };
}

/** What waits to be posted. Past the limit the oldest is dropped, and the progress says so. */
export function backlogOf(run: Run, progress: Progress): [Passage[], Progress] {
  const passages = storyFrom(run, progress.next);
  let size = sumBy(passages, ({ markdown }) => markdown.length);
  const kept = passages.findIndex(({ markdown }) => {
    const fits = size <= LONGEST_BACKLOG;
    size -= markdown.length;
    return fits;
  });
  const first = passages[kept];
  if (!first || kept === 0) return [passages, progress];
  return [passages.slice(kept), { ...progress, next: { entry: first.entry, part: first.part }, isCut: true }];
}

/** As many of the passages as one message holds. Nothing if there is nothing to say. */
export function nextMessage(passages: readonly Passage[], from: Progress): Message | undefined {
  const { undone, isCut } = from;
  let lines = compact([undone !== undefined && `*The GM took back everything from “${undone}” on.*`, isCut && CUT]);
  let progress: Progress = { next: from.next, heading: from.heading };
  for (const { markdown, heading, entry, part } of passages) {
    const longer = compact([...lines, heading && heading !== progress.heading && `### ${heading}`, markdown]);
    if (longer.join('\n').length > LONGEST_MESSAGE) break;
    lines = longer;
    progress = { next: { entry, part: part + 1 }, heading };
  }
  return lines.length > 0 ? { content: lines.join('\n'), progress } : undefined;
}
