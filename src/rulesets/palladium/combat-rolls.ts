import { type Modifier, modifierTotal, nonZero, plainRoll, type Roll, sumText } from '../../dice/roll.js';
import type { Check, Outcome } from '../../model/checks.js';
import type { Lazy, RollRequest } from '../../model/referee.js';

export const RANGES = ['melee', 'ranged'] as const;
export type Range = (typeof RANGES)[number];

export const TO_HIT = { melee: 5, ranged: 8 };
const NATURAL = 20;

interface Verdicts {
  readonly success: string;
  readonly failure: string;
  /** For the faces that decide a roll, whatever its total. */
  readonly naturals?: Readonly<Partial<Record<number, string>>>;
}

const STRIKE_VERDICTS: Verdicts = {
  success: 'Hit',
  failure: 'Miss',
  naturals: { 1: 'Miss, on a natural 1', [NATURAL]: 'Hit, on a natural 20' },
};

const DEFENSE_VERDICTS: Verdicts = {
  success: 'Defended',
  failure: 'Fails to defend',
  naturals: { [NATURAL]: 'Defended, on a natural 20' },
};

const BLOWS = [
  { id: 'miss', label: 'Miss', tone: 'bad' },
  { id: 'defended', label: 'Defended', tone: 'bad' },
  { id: 'hit', label: 'Hit', tone: 'good' },
  { id: 'critical', label: 'Double damage', tone: 'good' },
] as const satisfies readonly Outcome[];

type Blow = (typeof BLOWS)[number]['id'];

/** The P.P. column of the attribute chart. */
export function prowessBonus(vpp: number): number {
  return Math.max(0, Math.min(8, Math.floor((vpp - 14) / 2)));
}

export function computerBonus(cyberjacking: number): number {
  return Math.floor(cyberjacking / 24);
}

interface StrikeTerms {
  readonly range: Range;
  readonly strike: readonly Modifier[];
  /** Absent if the target does not defend. */
  readonly defense: readonly Modifier[] | undefined;
  /** Says which side's success is bad news for the hackers. */
  readonly byFoe: boolean;
}

/** A strike, and the defense if it hits and there is one. */
export const STRIKE_CHECK: Check<StrikeTerms, Blow, Record<'strike' | 'defense', Lazy<RollRequest>>> = {
  outcomes: BLOWS,
  roll({ range, strike, defense, byFoe }, referee, requests) {
    const bonus = modifierTotal(strike);
    const hits = (face: number): boolean => face === NATURAL || (face > 1 && face + bonus >= TO_HIT[range]);
    const struck = referee.roll(requests.strike, d20(strike, TO_HIT[range], hits, STRIKE_VERDICTS, byFoe));
    if (!hits(struck)) return 'miss';
    if (defense) {
      const guard = modifierTotal(defense);
      const holds = (face: number): boolean => face === NATURAL || (struck < NATURAL && face + guard >= struck + bonus);
      const against = struck === NATURAL ? 'a natural 20' : struck + bonus;
      if (holds(referee.roll(requests.defense, d20(defense, against, holds, DEFENSE_VERDICTS, !byFoe))))
        return 'defended';
    }
    return struck === NATURAL ? 'critical' : 'hit';
  },
  outcome: (blow) => blow,
};

export function lands(blow: Blow): boolean {
  return blow === 'hit' || blow === 'critical';
}

/** Gives the natural roll. */
export function d20(
  modifiers: readonly Modifier[],
  against: number | string,
  succeeds: (face: number) => boolean,
  verdicts: Verdicts,
  byFoe = false,
): Roll<number> {
  return plainRoll({
    count: 1,
    sides: 20,
    modifiers,
    read: (face) => face,
    explain: (face) => ({
      sum: `${sumText([face], nonZero(modifiers))} against ${against}`,
      verdict: verdicts.naturals?.[face] ?? (succeeds(face) ? verdicts.success : verdicts.failure),
      tone: succeeds(face) === byFoe ? 'bad' : 'good',
    }),
  });
}

/** One die plus modifiers, to be compared with someone else's. `caption` stands before the total. */
export function modifiedDie(sides: number, modifiers: readonly Modifier[], caption: string): Roll<number> {
  const read = (face: number): number => face + modifierTotal(modifiers);
  return plainRoll({
    count: 1,
    sides,
    modifiers,
    read,
    explain: (face) => ({
      sum: sumText([face], nonZero(modifiers)),
      verdict: `${caption} ${read(face)}`,
      veiledVerdict: `Rolled ${face}`,
    }),
  });
}

export interface Damage {
  readonly count: number;
  readonly sides: number;
  readonly times: number;
}

export function damageRoll({ count, sides, times }: Damage, blow: Blow): Roll<number> {
  const doubled = blow === 'critical';
  const say = (amount: number): string => `${amount} damage${doubled ? ', after doubling' : ''}`;
  return amountRoll(count, sides, say, [times, doubled ? 2 : 1]);
}

/** Dice whose total, multiplied by each of `factors`, is simply an amount of something. */
export function amountRoll(
  count: number,
  sides: number,
  say: (amount: number) => string,
  factors: readonly number[] = [],
): Roll<number> {
  const read = (total: number): number => factors.reduce((product, factor) => product * factor, total);
  return plainRoll({
    count,
    sides,
    read,
    explain(total, faces) {
      const shown = factors.filter((factor) => factor > 1);
      const product = [faces.length > 1 ? `(${faces.join(' + ')})` : total, ...shown].join(' × ');
      return { sum: shown.length > 0 ? `${product} = ${read(total)}` : sumText(faces, []), verdict: say(read(total)) };
    },
  });
}
