import type { Roll } from '../../dice/roll.js';
import { plainRoll, sumText } from '../../dice/roll.js';
import type { Check } from '../../model/checks.js';
import type { Lazy, RollRequest } from '../../model/referee.js';
import type { Impact } from './quick-contest.js';
import { half } from './success-roll.js';

interface Terms {
  readonly complexity: number;
  readonly impact: Impact;
}

export const ZAP_PER_DIE = -2;

/** Burning damage of 1d−2 for each point of Complexity. The two highest results roll nothing. */
export const ZAP_DAMAGE: Check<Terms, number, Lazy<RollRequest>> = {
  roll({ complexity, impact }, referee, request) {
    if (impact === 'maximum' || impact === 'double') return maximumZap(complexity, impact);
    return referee.roll(request, damageRoll(complexity, impact === 'half'));
  },
  outcome: (damage) => damage,
};

export function maximumZap(complexity: number, impact: 'maximum' | 'double'): number {
  return (6 + ZAP_PER_DIE) * complexity * (impact === 'double' ? 2 : 1);
}

function damageRoll(complexity: number, halved: boolean): Roll<number> {
  const modifiers = [{ label: '−2 a die', value: ZAP_PER_DIE * complexity }];
  const read = (total: number): number =>
    halved ? half(total + ZAP_PER_DIE * complexity) : Math.max(1, total + ZAP_PER_DIE * complexity);
  return plainRoll({
    count: complexity,
    sides: 6,
    modifiers,
    read,
    explain: (total) => ({
      sum: `${sumText([total], modifiers)}${halved ? ', halved' : ''}`,
      verdict: `${read(total)} damage`,
    }),
  });
}
