import { record, seedField, wholeNumber } from '../model/fields.js';
import { LIMITS } from '../model/limits.js';
import { checked } from '../model/problems.js';
import type { Scenario } from '../model/scenario.js';
import { rulesOf } from '../rulesets/index.js';
import { playBatch } from './batch.js';
import { type Forecast, forecastOf, type Job, requireObjectives } from './tally.js';

export interface SimulationOptions {
  readonly runs?: number | string;
  readonly seed?: number | string;
}

const optionsSchema = record({ runs: wholeNumber(1, LIMITS.simulatedRuns).default(10_000), seed: seedField });

/** Has the autopilot play a scenario many times, and counts how the runs end. */
export function simulate(scenario: Scenario, options: SimulationOptions = {}): Forecast {
  const job = jobFor(scenario, options);
  return forecastOf(job, playBatch({ ...job, first: 0 }));
}

export function jobFor(scenario: Scenario, options: SimulationOptions): Job {
  const { runs, seed } = checked(optionsSchema, options, 'The options');
  rulesOf(scenario);
  requireObjectives(scenario);
  return { scenario, runs, seed };
}
