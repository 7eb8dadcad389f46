import { type Modifier, modifierTotal, nonZero, plainRoll, type Roll, sumText, type Tone } from '../../dice/roll.js';
import type { Outcome } from '../../engine/checks.js';
import type { Ask, Referee } from '../../engine/referee.js';

export const RANGES = ['melee', 'ranged'] as const;
export type Range = (typeof RANGES)[number];

const TO_HIT = { melee: 5, ranged: 8 };
const NATURAL = 20;

export const BLOWS = [
  { id: 'miss', label: 'Miss', tone: 'bad' },
  { id: 'defended', label: 'Defended', tone: 'bad' },
  { id: 'hit', label: 'Hit', tone: 'good' },
  { id: 'critical', label: 'Double damage', tone: 'good' },
] as const satisfies readonly Outcome[];

export type Blow = (typeof BLOWS)[number]['id'];

/** The P.P. column of the attribute chart. */
export function prowessBonus(vpp: number): number {
  return Math.max(0, Math.min(8, Math.floor((vpp - 14) / 2)));
}

export function computerBonus(cyberjacking: number): number {
  return Math.floor(cyberjacking / 24);
}

export interface Swing {
  readonly ask: Ask;
  readonly modifiers: readonly Modifier[];
  /** Rolled against the hackers, so that success is bad news. */
  readonly hostile?: boolean;
}

/** A strike, and the defense if it hits and there is one. */
export function exchange(referee: Referee, range: Range, strike: Swing, defense?: Swing): Blow {
  const bonus = modifierTotal(strike.modifiers);
  const hits = (face: number): boolean => face === NATURAL || (face > 1 && face + bonus >= TO_HIT[range]);
  const struck = referee.roll(strike.ask, d20(strike, TO_HIT[range], hits, ['Hit', 'Miss']));
  if (!hits(struck)) return 'miss';
  if (defense) {
    const guard = modifierTotal(defense.modifiers);
    const holds = (face: number): boolean => face === NATURAL || (struck < NATURAL && face + guard >= struck + bonus);
    const against = struck === NATURAL ? 'a natural 20' : struck + bonus;
    if (holds(referee.roll(defense.ask, d20(defense, against, holds, ['Defended', 'Not enough'])))) return 'defended';
  }
  return struck === NATURAL ? 'critical' : 'hit';
}

/** Gives the natural roll. */
export function d20(
  swing: Omit<Swing, 'ask'>,
  against: number | string,
  succeeds: (face: number) => boolean,
  verdicts: readonly [string, string],
): Roll<number> {
  const modifiers = nonZero(swing.modifiers);
  return plainRoll({
    count: 1,
    sides: 20,
    modifiers,
    read: (face) => face,
    explain(face) {
      const tone: Tone = succeeds(face) === Boolean(swing.hostile) ? 'bad' : 'good';
      const verdict = succeeds(face) ? verdicts[0] : verdicts[1];
      return { sum: `${sumText([face], modifiers)} against ${against}`, verdict, tone };
    },
  });
}

/** Dice whose total is simply a number of `unit`. */
export function amountRoll(count: number, sides: number, unit: string, times = 1): Roll<number> {
  return plainRoll({
    count,
    sides,
    read: (total) => total * times,
    explain: (total, faces) => ({
      sum: `${sumText(faces, [])}${times > 1 ? `, × ${times}` : ''}`,
      verdict: `${total * times} ${unit}`,
    }),
  });
}
