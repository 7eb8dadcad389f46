import { InputError } from '../../dice/input-error.js';
import { heistRulesOf } from '../../heist/member.js';
import type { Conversion } from '../../kit/conversion.js';
import type { HeistRules } from '../../kit/heist-rules.js';
import type { RuleSet } from '../../kit/rule-set.js';
import type { Scenario } from '../../model/scenario.js';

/** A game that jobs can be carried to and from. */
export interface Game extends RuleSet {
  readonly heist: HeistRules;
  readonly conversion: Conversion;
}

/** How a job is bent to suit its new game, before any tuning. */
export interface Leeway {
  /** The grades by which every node is harder. */
  readonly stiffening: number;
  /** The steps by which each skill that a crew member is good at is better. */
  readonly training: number;
  /** What the deadline, and each clock that ticks by the round, is multiplied by. */
  readonly stretch: number;
}

export const AS_WRITTEN: Leeway = { stiffening: 0, training: 0, stretch: 1 };

/** A job on its way from one game to another. */
export interface Crossing extends Leeway {
  readonly scenario: Scenario;
  readonly from: Game;
  readonly to: Game;
  /** A sentence for each thing that has no counterpart. Whatever meets one adds it. */
  readonly losses: Set<string>;
}

export function convertible(rules: RuleSet): Game {
  const { conversion } = rules;
  if (!conversion) throw new InputError(`No job can be converted to or from ${rules.name}.`);
  return { ...rules, heist: heistRulesOf(rules), conversion };
}

const MOST_MODIFIER = 100;

/** A bonus or a penalty in the new game's scale. Each game's password is taken to be worth the same. */
export function rescaled({ from, to }: Crossing, value: number): number {
  const size = Math.round((Math.abs(value) * to.finds.password) / from.finds.password);
  return Math.sign(value) * Math.min(MOST_MODIFIER, Math.max(1, size));
}

export function stretched({ stretch }: Leeway, rounds: number, most: number): number {
  return Math.min(most, Math.round(rounds * stretch));
}
