import type { z } from 'zod';
import { type Modifier, modifierTotal, nonZero, plainRoll, type Roll, sumText } from '../../dice/roll.js';
import type { Outcome } from '../../model/checks.js';
import { typed, wholeNumber } from '../../model/fields.js';
import { type Color, colorPenalty } from './colors.js';

export const HIGHEST_SKILL = 98;
export const SKILL_CAPS = ['after-color', 'before-color'] as const;

export const PASS_FAIL: readonly Outcome[] = [
  { id: 'success', label: 'Success', tone: 'good' },
  { id: 'failure', label: 'Failure', tone: 'bad' },
];

export function percentField(least: number, most: number): z.ZodType<number> {
  return typed((text) => text.replace(/\s*[%％]$/, ''), wholeNumber(least, most));
}

export interface SkillTest {
  readonly name: string;
  readonly skill: number;
  readonly modifiers?: readonly Modifier[];
  readonly color?: Color;
  readonly skillCap?: (typeof SKILL_CAPS)[number];
}

/** The cap shows as a modifier of its own, so that the sum in the log adds up. */
function modifiersOf({ skill, modifiers = [], color = 'white', skillCap }: SkillTest): Modifier[] {
  const penalty = colorPenalty(color);
  const capped = skillCap === 'before-color' ? modifiers : [...modifiers, penalty];
  const cap = { label: `${HIGHEST_SKILL}% cap`, value: Math.min(0, HIGHEST_SKILL - skill - modifierTotal(capped)) };
  return nonZero(skillCap === 'before-color' ? [...capped, cap, penalty] : [...capped, cap]);
}

/** d100 at or under a percentage. */
export function skillRoll(test: SkillTest): Roll<boolean> {
  const modifiers = modifiersOf(test);
  const chance = test.skill + modifierTotal(modifiers);
  return percentileRoll(chance, () => `${test.name} ${sumText([test.skill], modifiers)}%`, modifiers);
}

export function percentileRoll(
  chance: number,
  against: string | (() => string),
  modifiers: readonly Modifier[] = [],
): Roll<boolean> {
  return plainRoll({
    count: 1,
    sides: 100,
    modifiers,
    read: (face) => face <= chance,
    explain: (face) => ({
      sum: `${face} against ${typeof against === 'string' ? against : against()}`,
      ...(face <= chance ? { verdict: 'Success', tone: 'good' } : { verdict: 'Failure', tone: 'bad' }),
    }),
  });
}
