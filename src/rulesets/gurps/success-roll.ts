import type { Die, Face } from '../../dice/die.js';
import type { Distribution } from '../../dice/distribution.js';
import { mapResults } from '../../dice/distribution.js';
import type { Reading } from '../../dice/roll.js';
import {
  faceTotal,
  type Modifier,
  modifierTotal,
  numeral,
  plainRoll,
  type Roll,
  type Shorthand,
  sumText,
} from '../../dice/roll.js';
import type { Check } from '../../model/checks.js';
import type { Lazy, RollRequest } from '../../model/referee.js';

export type Critical = 'success' | 'failure';

export interface Success {
  /** Zero or more is a success. */
  readonly margin: number;
  readonly critical?: Critical;
}

export function judge(skill: number, total: number): Success {
  const margin = skill - total;
  if (total <= 4) return { margin: Math.max(margin, 0), critical: 'success' };
  if (total >= 17)
    return { margin: Math.min(margin, -1), critical: total === 18 || skill <= 15 ? 'failure' : undefined };
  if (total <= 6 && skill >= total + 10) return { margin, critical: 'success' };
  return { margin, critical: margin <= -10 ? 'failure' : undefined };
}

export interface Level {
  /** The skill or attribute. */
  readonly name: string;
  readonly level: number;
  /** None is zero. */
  readonly modifiers: readonly Modifier[];
}

const UNMODIFIED: readonly Modifier[] = [];

export function bareLevel(name: string, level: number): Level {
  return { name, level, modifiers: UNMODIFIED };
}

export function modified(base: Level, modifier: Modifier): Level {
  if (modifier.value === 0) return base;
  const { name, level, modifiers } = base;
  return { name, level, modifiers: modifiers.length > 0 ? [...modifiers, modifier] : [modifier] };
}

export function effective({ level, modifiers }: Level): number {
  return level + modifierTotal(modifiers);
}

/** In a contest the margin is what matters, and only the actor's criticals count. */
export type Purpose = 'alone' | 'actor' | 'opponent';

const THREE_DICE = plainRoll({
  count: 3,
  sides: 6,
  read: (total) => total,
  explain: (total) => ({ sum: String(total), verdict: String(total) }),
});
const TOTALS = THREE_DICE.distribution();

/** 3d6 at or under a skill. */
export class SuccessRoll implements Roll<Success> {
  constructor(
    private readonly level: Level,
    private readonly purpose: Purpose,
  ) {}

  get dice(): readonly Die[] {
    return THREE_DICE.dice;
  }

  get modifiers(): readonly Modifier[] {
    return this.level.modifiers;
  }

  read(faces: readonly Face[]): Success {
    return judge(effective(this.level), faceTotal(faces));
  }

  distribution(): Distribution<Success> {
    const skill = effective(this.level);
    return mapResults(TOTALS, (total) => judge(skill, total));
  }

  shorthand(): Shorthand | undefined {
    return THREE_DICE.shorthand?.();
  }

  explain(faces: readonly Face[]): Reading {
    const { name, level, modifiers } = this.level;
    const { margin, critical } = this.read(faces);
    const total = faceTotal(faces);
    const sum = `${total} against ${name} ${sumText([level], modifiers)}`;
    if (this.purpose === 'alone') {
      const verdict = critical ? `Critical ${critical}` : margin >= 0 ? 'Success' : `Failure by ${numeral(-margin)}`;
      return { sum, verdict, tone: margin >= 0 ? 'good' : 'bad' };
    }
    const note = critical && this.purpose === 'actor' ? `, critical ${critical}` : '';
    return {
      sum,
      verdict: `${margin >= 0 ? 'Made' : 'Missed'} by ${Math.abs(margin)}${note}`,
      veiledVerdict: `Rolled ${total}`,
    };
  }
}

export const SUCCESS_ROLL: Check<Level, Success, Lazy<RollRequest>> = {
  outcomes: [
    { id: 'success', label: 'Success', tone: 'good' },
    { id: 'failure', label: 'Failure', tone: 'bad' },
  ],
  roll: (level, referee, request) => referee.roll(request, new SuccessRoll(level, 'alone')),
  outcome: ({ margin }) => (margin >= 0 ? 'success' : 'failure'),
};

/** The author's halves round down, and never to nothing. */
export function half(amount: number): number {
  return Math.max(1, Math.floor(amount / 2));
}
