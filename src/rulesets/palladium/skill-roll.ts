import type { z } from 'zod';
import { type Modifier, modifierTotal, nonZero, plainRoll, type Roll, sumText } from '../../dice/roll.js';
import type { Check } from '../../model/checks.js';
import { typed, wholeNumber } from '../../model/fields.js';
import type { Lazy, RollRequest } from '../../model/referee.js';
import { type Color, colorPenalty } from './colors.js';

export const HIGHEST_SKILL = 98;
export const SKILL_CAPS = ['after-color', 'before-color'] as const;

export function percentField(least: number, most: number): z.ZodType<number> {
  return typed((text) => text.replace(/\s*[%％]$/, ''), wholeNumber(least, most));
}

export interface SkillTerms {
  readonly name: string;
  readonly skill: number;
  readonly modifiers: readonly Modifier[];
  readonly color?: Color;
  readonly skillCap?: (typeof SKILL_CAPS)[number];
}

/** d100 at or under a percentage. */
export const SKILL_CHECK: Check<SkillTerms, boolean, Lazy<RollRequest>> = {
  outcomes: [
    { id: 'success', label: 'Success', tone: 'good' },
    { id: 'failure', label: 'Failure', tone: 'bad' },
  ],
  roll: (terms, referee, request) => referee.roll(request, percentileRoll(terms.skill, modifiersOf(terms), terms.name)),
  outcome: (passed) => (passed ? 'success' : 'failure'),
};

/** The cap shows as a modifier of its own, so that the sum in the log adds up. */
function modifiersOf({ skill, modifiers, color = 'white', skillCap }: SkillTerms): Modifier[] {
  const all = [...modifiers];
  const penalty = colorPenalty(color);
  if (skillCap !== 'before-color') all.push(penalty);
  const excess = skill + modifierTotal(all) - HIGHEST_SKILL;
  if (excess > 0) all.push({ label: `${HIGHEST_SKILL}% cap`, value: -excess });
  if (skillCap === 'before-color') all.push(penalty);
  return all;
}

export function percentileRoll(percent: number, modifiers: readonly Modifier[], name?: string): Roll<boolean> {
  const chance = percent + modifierTotal(modifiers);
  return plainRoll({
    count: 1,
    sides: 100,
    modifiers,
    read: (face) => face <= chance,
    explain: (face) => ({
      sum: `${face} against ${name ? `${name} ` : ''}${sumText([percent], nonZero(modifiers))}%`,
      ...(face <= chance ? { verdict: 'Success', tone: 'good' } : { verdict: 'Failure', tone: 'bad' }),
    }),
  });
}
