import {
  type Modifier,
  modifierTotal,
  nonZero,
  numeral,
  plainRoll,
  type Roll,
  signed,
  sumText,
} from '../../dice/roll.js';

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
  readonly modifiers: readonly Modifier[];
}

export function effective({ level, modifiers }: Level): number {
  return level + modifierTotal(modifiers);
}

/** In a contest the margin is what matters, and only the actor's criticals count. */
type Purpose = 'alone' | 'actor' | 'opponent';

/** 3d6 at or under a skill. */
export function successRoll(level: Level, purpose: Purpose): Roll<Success> {
  const skill = effective(level);
  const modifiers = nonZero(level.modifiers);
  return plainRoll({
    count: 3,
    sides: 6,
    modifiers,
    read: (total) => judge(skill, total),
    explain(total) {
      const { margin, critical } = judge(skill, total);
      const sum = `${total} against ${level.name} ${sumText([level.level], modifiers)}`;
      if (purpose === 'alone') {
        const verdict = critical ? `Critical ${critical}` : margin >= 0 ? 'Success' : `Failure by ${numeral(-margin)}`;
        return { sum, verdict, tone: margin >= 0 ? 'good' : 'bad' };
      }
      const note = critical && purpose === 'actor' ? `, critical ${critical}` : '';
      return { sum, verdict: `Margin ${signed(margin)}${note}`, veiledVerdict: `Rolled ${total}` };
    },
  });
}

/** The author's halves round down, and never to nothing. */
export function half(amount: number): number {
  return Math.max(1, Math.floor(amount / 2));
}
