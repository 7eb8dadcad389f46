import type { z } from 'zod';
import type { Tone } from '../dice/roll.js';
import type { Referee, RollRequest } from './referee.js';
import { GM, type Option } from './vocabulary.js';

export interface Outcome extends Option {
  /** For the hacker. The good outcomes add up to the chance that an action shows. */
  readonly tone: Tone;
}

interface Calculation<Params> {
  /** Without the rule set's prefix. */
  readonly name: string;
  /** Where the name does not read well as one. A parameter's goes in its schema's `meta`. */
  readonly title?: string;
  readonly summary: string;
  readonly params: z.ZodObject & z.ZodType<Params>;
}

/** A named rule that turns rolls into an outcome. It calls the same functions that runs do. */
export interface Check<Params = unknown> extends Calculation<Params> {
  /** In the rule's own order. A check without them gives numbers. */
  readonly outcomes?: readonly Outcome[];
  run(params: Params, referee: Referee): string | number;
}

export interface Formula<Params = unknown> extends Calculation<Params> {
  calculate(params: Params): number | string;
}

/** Infers `run`'s parameters from their schema. */
export function check<Params>(definition: Check<Params>): Check {
  return definition;
}

export function formula<Params>(definition: Formula<Params>): Formula {
  return definition;
}

/** For a roll outside any run, which has nothing to hide. */
export function inTheOpen(label: string, help: string): RollRequest {
  return { actor: GM, label, help, witnesses: 'everyone' };
}
