import { createContext, use, useEffect } from 'react';
import type { LogPart } from '../../table/protocol.js';
import type { SeatLine } from '../../views/earlier-runs.js';

/** The end of a seat's log, which is all that a page holds until it asks for more. */
export interface SeatLog extends LogPart {
  /** Asks for the lines from this place on. */
  fetchFrom(from: number): void;
}

export const SeatLogContext = createContext<SeatLog>({ from: 0, lines: [], fetchFrom: () => {} });

/** The seat's log from this place on, once it has come. */
export function useLinesFrom(start: number): readonly SeatLine[] | undefined {
  const { from, lines, fetchFrom } = use(SeatLogContext);
  useEffect(() => fetchFrom(start), [fetchFrom, start]);
  return start < from ? undefined : lines.slice(start - from);
}
