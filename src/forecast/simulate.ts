import { InputError } from '../dice/input-error.js';
import type { Facts } from '../engine/debrief.js';
import { record, seedField, wholeNumber } from '../engine/fields.js';
import { LIMITS } from '../engine/limits.js';
import { checked } from '../engine/problems.js';
import type { Scenario } from '../engine/scenario.js';
import { rulesOf } from '../rulesets/index.js';
import { type Estimate, estimate, Histogram } from './statistics.js';
import { playUnattended } from './unattended.js';

export interface SimulationOptions {
  readonly runs?: number | string;
  readonly seed?: number | string;
}

export interface Forecast extends Readonly<Record<keyof Facts, Estimate>> {
  readonly runs: number;
  readonly seed: string;
  readonly decisions: { readonly mean: number; readonly median: number };
}

export const FACTS = ['won', 'noticed', 'located', 'harmed', 'unresolved'] as const;

const optionsSchema = record({ runs: wholeNumber(1, LIMITS.simulatedRuns).default(10_000), seed: seedField });

/** Has the autopilot play a scenario many times, and counts how the runs end. */
export function simulate(scenario: Scenario, options: SimulationOptions = {}): Forecast {
  const { runs, seed } = checked(optionsSchema, options, 'The options');
  if (scenario.objectives.length === 0) {
    throw new InputError(
      'A scenario with no objectives lasts until the GM ends it, so it has no forecast. Add an objective.',
    );
  }
  const rules = rulesOf(scenario);
  const hits = { won: 0, noticed: 0, located: 0, harmed: 0, unresolved: 0 };
  const decisions = new Histogram();
  for (let index = 0; index < runs; index++) {
    // Each run has a seed of its own, so any one of them can be played again alone.
    const ending = playUnattended(rules, scenario, `${seed}/${index}`);
    for (const fact of FACTS) if (ending[fact]) hits[fact]++;
    decisions.add(ending.decisions);
  }
  const estimates = Object.fromEntries(FACTS.map((fact) => [fact, estimate(hits[fact], runs)])) as Record<
    keyof Facts,
    Estimate
  >;
  return { runs, seed, decisions: { mean: decisions.mean, median: decisions.median }, ...estimates };
}
