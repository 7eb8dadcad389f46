import { type Line, linesFor } from '../model/log.js';
import type { State, World } from '../model/state.js';
import type { Seat } from '../model/vocabulary.js';
import type { Entry, History } from '../run/history.js';

/** A run that is over, as one seat looks back on it. */
export interface EndedRun extends World {
  readonly seat: Seat;
  /** Oldest first, without those of the table's earlier runs. */
  readonly entries: readonly Entry[];
  /** What the seat was told in them. */
  readonly lines: readonly Line[];
}

export function endedRun(history: History, seat: Seat): EndedRun {
  const entries: Entry[] = [];
  for (let link: History | undefined = history; link; link = opensRun(link.entry) ? undefined : link.earlier)
    entries.push(link.entry);
  entries.reverse();
  const lines = entries.flatMap(({ told }) => linesFor(seat, told));
  return { scenario: history.scenario, state: history.entry.state, seat, entries, lines };
}

/** The entry since which this has held. */
export function entryWhen({ entries }: EndedRun, holds: (state: State) => boolean): Entry | undefined {
  return entries[entries.findLastIndex(({ state }) => !holds(state)) + 1];
}

export function opensRun({ told }: Entry): boolean {
  return told.some((versions) => versions.some(({ line }) => line.opensRun));
}

/** The history as far as the first entry of its latest run. */
export function runOpening(history: History): History {
  let link = history;
  while (link.earlier && !opensRun(link.entry)) link = link.earlier;
  return link;
}
