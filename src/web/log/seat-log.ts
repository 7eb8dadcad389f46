import { createContext, use, useEffect } from 'react';
import type { LogPart } from '../../table/protocol.js';
import type { SeatLine } from '../../views/earlier-runs.js';

/** The end of a seat's log, which is all that a page holds until it asks for more. */
export interface SeatLog extends LogPart {
  /** The place of the first line that has just arrived, if any has. */
  readonly arrivedFrom?: number;
  /** Asks for the lines from this place on. */
  fetchFrom(from: number): void;
}

export const SeatLogContext = createContext<SeatLog>({ from: 0, lines: [], fetchFrom: () => {} });

export function arrivedIn({ from, lines, arrivedFrom }: SeatLog): readonly SeatLine[] {
  return arrivedFrom === undefined ? [] : lines.slice(Math.max(0, arrivedFrom - from));
}

/** The seat's log from this place on, once it has come. */
export function useLinesFrom(start: number): readonly SeatLine[] | undefined {
  const { from, lines, fetchFrom } = use(SeatLogContext);
  useEffect(() => fetchFrom(start), [fetchFrom, start]);
  return start < from ? undefined : lines.slice(start - from);
}
