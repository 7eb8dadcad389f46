import { useState } from 'react';
import type { Seat } from '../../model/vocabulary.js';

/** A group that is taking turns at one laptop. */
export interface Turns {
  /** Whose screen is up, or waits behind the card. */
  readonly seat: Seat;
  /** One person plays every character, so their seats need no card between them. */
  readonly isOnePerson: boolean;
}

/** Kept with the window and not in its address, so that neither a reload nor Back uncovers the GM's screen. */
export function useTurns(table: string | undefined): [Turns | undefined, (turns?: Turns) => void] {
  const key = `paydata-turns-${table}`;
  const [turns, setTurns] = useState<Turns | undefined>(
    () => JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? undefined,
  );
  const keep = (next?: Turns): void => {
    if (next) sessionStorage.setItem(key, JSON.stringify(next));
    else sessionStorage.removeItem(key);
    setTurns(next);
  };
  return [turns, keep];
}
