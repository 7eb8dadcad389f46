import { type Modifier, modifierTotal, nonZero, plainRoll, type Roll, sumText, type Tone } from '../../dice/roll.js';
import type { Outcome } from '../../model/checks.js';
import type { Referee, RollRequest } from '../../model/referee.js';

export const RANGES = ['melee', 'ranged'] as const;
export type Range = (typeof RANGES)[number];

const TO_HIT = { melee: 5, ranged: 8 };
const NATURAL = 20;

/** The verdicts for faces that decide a roll, whatever its total. */
type Naturals = Readonly<Partial<Record<number, string>>>;

const STRIKE_NATURALS: Naturals = { 1: 'Miss, on a natural 1', [NATURAL]: 'Hit, on a natural 20' };
const DEFENSE_NATURALS: Naturals = { [NATURAL]: 'Defended, on a natural 20' };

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
  readonly ask: RollRequest;
  readonly modifiers: readonly Modifier[];
  /** Rolled against the hackers, so that success is bad news. */
  readonly hostile?: boolean;
}

/** A strike, and the defense if it hits and there is one. */
export function exchange(referee: Referee, range: Range, strike: Swing, defense?: Swing): Blow {
  const bonus = modifierTotal(strike.modifiers);
  const hits = (face: number): boolean => face === NATURAL || (face > 1 && face + bonus >= TO_HIT[range]);
  const struck = referee.roll(strike.ask, d20(strike, TO_HIT[range], hits, ['Hit', 'Miss'], STRIKE_NATURALS));
  if (!hits(struck)) return 'miss';
  if (defense) {
    const guard = modifierTotal(defense.modifiers);
    const holds = (face: number): boolean => face === NATURAL || (struck < NATURAL && face + guard >= struck + bonus);
    const against = struck === NATURAL ? 'a natural 20' : struck + bonus;
    const roll = d20(defense, against, holds, ['Defended', 'Fails to defend'], DEFENSE_NATURALS);
    if (holds(referee.roll(defense.ask, roll))) return 'defended';
  }
  return struck === NATURAL ? 'critical' : 'hit';
}

/** Gives the natural roll. */
export function d20(
  swing: Omit<Swing, 'ask'>,
  against: number | string,
  succeeds: (face: number) => boolean,
  verdicts: readonly [string, string],
  naturals: Naturals = {},
): Roll<number> {
  const modifiers = nonZero(swing.modifiers);
  return plainRoll({
    count: 1,
    sides: 20,
    modifiers,
    read: (face) => face,
    explain(face) {
      const tone: Tone = succeeds(face) === Boolean(swing.hostile) ? 'bad' : 'good';
      const verdict = naturals[face] ?? verdicts[succeeds(face) ? 0 : 1];
      return { sum: `${sumText([face], modifiers)} against ${against}`, verdict, tone };
    },
  });
}

/** Dice whose total, multiplied by each of `factors`, is simply an amount of something. */
export function amountRoll(
  count: number,
  sides: number,
  say: (amount: number) => string,
  factors: readonly number[] = [],
): Roll<number> {
  const shown = factors.filter((factor) => factor > 1);
  const read = (total: number): number => shown.reduce((product, factor) => product * factor, total);
  return plainRoll({
    count,
    sides,
    read,
    explain(total, faces) {
      const product = [faces.length > 1 ? `(${faces.join(' + ')})` : total, ...shown].join(' × ');
      return { sum: shown.length > 0 ? `${product} = ${read(total)}` : sumText(faces, []), verdict: say(read(total)) };
    },
  });
}
