import type { Modifier } from '../../dice/roll.js';
import type { Ruling } from '../../kit/improvising.js';
import { standing } from '../../kit/standing-modifiers.js';
import type { RollRequest } from '../../model/referee.js';
import { woundModifier } from './damage.js';
import type { Reality, Sheet } from './sheet.js';
import type { Decker } from './state.js';
import { type PoolAttempt, type Roller, SUCCESS_TEST, type Test } from './success-test.js';

// What a decker does with their body. No host resists it, and the Hacking Pool is no help.

export const DISTRACTED: Modifier = { label: 'Enhanced Reality', value: 2 };
const FAR_AWAY: Modifier = { label: 'Full VR', value: 8 };

export interface PhysicalSkill {
  readonly id: string;
  readonly label: string;
  dice(sheet: Sheet): number;
}

export const PHYSICAL_SKILLS: readonly PhysicalSkill[] = [
  { id: 'perception', label: 'Perception', dice: ({ intelligence }) => intelligence },
  { id: 'body', label: 'Body', dice: ({ body }) => body },
  { id: 'reaction', label: 'Reaction', dice: ({ reaction, reactionBoost }) => reaction + reactionBoost },
];

export function physicalSkill(id: string | undefined): PhysicalSkill | undefined {
  return PHYSICAL_SKILLS.find((skill) => skill.id === id);
}

export function physicalTest(
  { sheet, now }: Decker,
  skill: PhysicalSkill,
  { rule, words, difficulty }: Ruling,
): PoolAttempt<Test, number, Roller> {
  const damage = { label: 'Damage', value: woundModifier(now.stun) + woundModifier(now.physical) };
  const pool = {
    name: skill.label,
    dice: skill.dice(sheet),
    talentDice: standing(rule.id, sheet),
    targetShifts: [damage, ...penaltiesIn(now.reality, skill)],
  };
  const request = (): RollRequest => ({
    actor: sheet.id,
    label: `${sheet.name} · ${rule.label} ${words}`,
    help: 'A test in the physical world. Full VR adds 8 to its target number, and Enhanced Reality 2 to that of Perception.',
    witnesses: [sheet.id],
  });
  return { check: SUCCESS_TEST, terms: { pool, target: difficulty.value }, requests: { request } };
}

function penaltiesIn(reality: Reality, { id }: PhysicalSkill): Modifier[] {
  if (reality === 'vr') return [FAR_AWAY];
  return reality === 'er' && id === 'perception' ? [DISTRACTED] : [];
}
