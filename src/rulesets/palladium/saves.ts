import { type Modifier, modifierTotal } from '../../dice/roll.js';
import type { Check } from '../../model/checks.js';
import type { Lazy, RollRequest } from '../../model/referee.js';
import { d20 } from './combat-rolls.js';
import { PercentileRoll } from './skill-roll.js';

export const CARE = { untrained: 18, nurse: 32, doctor: 46, clinic: 56, hospital: 66 } as const;

export type Care = keyof typeof CARE;

export const CARERS = Object.keys(CARE) as Care[];

export const COMA_HELP = 'Two of three percentile rolls have to pass, against the care at hand plus the P.E. bonus.';

export function enduranceBonus(pe: number): number {
  if (pe < 16) return 0;
  return pe <= 18 ? pe - 12 : 6 + 2 * (Math.min(pe, 30) - 18);
}

export const COMA_CHECK: Check<
  { readonly percent: number; readonly bonuses: readonly Modifier[] },
  'recovers' | 'comatose',
  Lazy<RollRequest>
> = {
  outcomes: [
    { id: 'recovers', label: 'Recovers', tone: 'good' },
    { id: 'comatose', label: 'Comatose', tone: 'bad' },
  ],
  roll({ percent, bonuses }, referee, request) {
    const roll = new PercentileRoll({ skill: percent, modifiers: bonuses, skillCap: 'none' });
    const [first, second] = [referee.roll(request, roll), referee.roll(request, roll)];
    return (first === second ? first : referee.roll(request, roll)) ? 'recovers' : 'comatose';
  },
  outcome: (result) => result,
};

const LINK_SHOCK_SAVE = 14;

export const LINK_SHOCK = { skills: -20, initiative: -2, combat: -3 } as const;

const PENALTIES = '−20% to skills, −2 to initiative and −3 in combat';

export const DAZED_HELP = `${PENALTIES}.`;

export const LINK_SHOCK_HELP = `A d20 needs 14. Success still means ${PENALTIES} for 1D4 hours. Failure means 3D6 minutes unconscious.`;

export const LINK_SHOCK_CHECK: Check<readonly Modifier[], 'dazed' | 'unconscious', Lazy<RollRequest>> = {
  outcomes: [
    { id: 'dazed', label: 'Dazed', tone: 'good' },
    { id: 'unconscious', label: 'Unconscious', tone: 'bad' },
  ],
  roll(modifiers, referee, request) {
    const saves = (face: number): boolean => face + modifierTotal(modifiers) >= LINK_SHOCK_SAVE;
    const roll = d20(modifiers, LINK_SHOCK_SAVE, saves, { success: 'Dazed', failure: 'Unconscious' });
    return saves(referee.roll(request, roll)) ? 'dazed' : 'unconscious';
  },
  outcome: (result) => result,
};
