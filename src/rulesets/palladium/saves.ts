import { type Modifier, modifierTotal, nonZero, sumText } from '../../dice/roll.js';
import type { Referee, RollRequest } from '../../model/referee.js';
import { d20 } from './combat-rolls.js';
import { percentileRoll } from './skill-roll.js';

export const CARE = { untrained: 18, nurse: 32, doctor: 46, clinic: 56, hospital: 66 } as const;

export type Care = keyof typeof CARE;

export const CARERS = Object.keys(CARE) as Care[];

export const COMA_HELP = 'Two of three percentile rolls have to pass, against the care at hand plus the P.E. bonus.';

export function enduranceBonus(pe: number): number {
  if (pe < 16) return 0;
  return pe <= 18 ? pe - 12 : 6 + 2 * (Math.min(pe, 30) - 18);
}

export function comaSave(
  referee: Referee,
  ask: RollRequest,
  percent: number,
  bonuses: readonly Modifier[] = [],
): 'recovers' | 'comatose' {
  const modifiers = nonZero(bonuses);
  const roll = percentileRoll(percent + modifierTotal(modifiers), `${sumText([percent], modifiers)}%`, modifiers);
  const [first, second] = [referee.roll(ask, roll), referee.roll(ask, roll)];
  return (first === second ? first : referee.roll(ask, roll)) ? 'recovers' : 'comatose';
}

const LINK_SHOCK_SAVE = 14;

export const LINK_SHOCK = { skills: -20, initiative: -2, combat: -3 } as const;

export const LINK_SHOCK_HELP =
  'A d20 needs 14. Success still means −20% to skills, −2 to initiative and −3 in combat for 1D4 hours. Failure means 3D6 minutes unconscious.';

export const LINK_SHOCK_OUTCOMES = [
  { id: 'dazed', label: 'Dazed', tone: 'good' },
  { id: 'unconscious', label: 'Unconscious', tone: 'bad' },
] as const;

export function linkShockSave(
  referee: Referee,
  ask: RollRequest,
  modifiers: readonly Modifier[] = [],
): 'dazed' | 'unconscious' {
  const saves = (face: number): boolean => face + modifierTotal(modifiers) >= LINK_SHOCK_SAVE;
  return saves(referee.roll(ask, d20({ modifiers }, LINK_SHOCK_SAVE, saves, ['Dazed', 'Unconscious'])))
    ? 'dazed'
    : 'unconscious';
}
