import type { z } from 'zod';
import type { Die, Face } from '../../dice/die.js';
import { type Distribution, mapResults, plainDie } from '../../dice/distribution.js';
import { faceTotal, type Modifier, modifierTotal, nonZero, type Reading, type Roll, sumText } from '../../dice/roll.js';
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
  readonly name?: string;
  readonly skill: number;
  readonly modifiers: readonly Modifier[];
  readonly color?: Color;
  /** In place of the color's. */
  readonly penalty?: number;
  readonly skillCap?: (typeof SKILL_CAPS)[number] | 'none';
}

export const SKILL_CHECK: Check<SkillTerms, boolean, Lazy<RollRequest>> = {
  outcomes: [
    { id: 'success', label: 'Success', tone: 'good' },
    { id: 'failure', label: 'Failure', tone: 'bad' },
  ],
  roll: (terms, referee, request) => referee.roll(request, new PercentileRoll(terms)),
  outcome: (passed) => (passed ? 'success' : 'failure'),
};

const D100: readonly Die[] = [{ kind: 'numbered', sides: 100 }];

/** d100 at or under a percentage. */
export class PercentileRoll implements Roll<boolean> {
  readonly dice = D100;
  private readonly penalty: Modifier;
  private readonly overCap: number;
  private readonly chance: number;

  constructor(private readonly terms: SkillTerms) {
    const { skill, modifiers, color = 'white', penalty, skillCap } = terms;
    const own = skill + modifierTotal(modifiers);
    this.penalty = penalty === undefined ? colorPenalty(color) : { ...colorPenalty(color), value: penalty };
    const capped = skillCap === 'before-color' ? own : own + this.penalty.value;
    this.overCap = skillCap === 'none' ? 0 : Math.max(0, capped - HIGHEST_SKILL);
    this.chance = own + this.penalty.value - this.overCap;
  }

  /** The cap shows as a modifier of its own, so that the sum in the log adds up. */
  get modifiers(): Modifier[] {
    const { modifiers, skillCap } = this.terms;
    const cap = { label: `${HIGHEST_SKILL}% cap`, value: -this.overCap };
    return nonZero([...modifiers, ...(skillCap === 'before-color' ? [cap, this.penalty] : [this.penalty, cap])]);
  }

  read(faces: readonly Face[]): boolean {
    return faceTotal(faces) <= this.chance;
  }

  explain(faces: readonly Face[]): Reading {
    const { name, skill } = this.terms;
    const sum = `${faces[0]} against ${name ? `${name} ` : ''}${sumText([skill], this.modifiers)}%`;
    return this.read(faces) ? { sum, verdict: 'Success', tone: 'good' } : { sum, verdict: 'Failure', tone: 'bad' };
  }

  distribution(): Distribution<boolean> {
    return mapResults(plainDie(100), (face) => this.read([face]));
  }
}
