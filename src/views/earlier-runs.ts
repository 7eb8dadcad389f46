import type { Line } from '../model/log.js';
import type { View } from './view.js';

/** What a seat's view said of a run once it was over. */
export type Recap = Pick<View, 'title' | 'hook' | 'objectives' | 'debrief'>;

/** A line as a seat is sent it. The one that opens a run has the recap of the run before. */
export interface SeatLine extends Line {
  readonly recap?: Recap;
  /** For the GM, the name of the player whom a private line was for. */
  readonly toldTo?: string;
}

export interface EarlierRun {
  readonly recap: Recap;
  /** With the downtime that followed it. */
  readonly lines: readonly Line[];
}

/** Every run in a seat's whole log but the latest, the oldest first. */
export function earlierRunsIn(log: readonly SeatLine[]): EarlierRun[] {
  const ends = log.flatMap(({ recap }, place) => (recap ? [{ recap, place }] : []));
  return ends.map(({ recap, place }, run) => ({ recap, lines: log.slice(ends[run - 1]?.place ?? 0, place) }));
}
