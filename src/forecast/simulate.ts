import { type RuleSets, rulesOf } from '../kit/rule-sets.js';
import { oneOf, record, seedField, wholeNumber } from '../model/fields.js';
import { LIMITS } from '../model/limits.js';
import { checked } from '../model/problems.js';
import type { Scenario } from '../model/scenario.js';
import { playBatch } from './batch.js';
import { type Forecast, forecastOf, type Job, PLAYERS, type Player, requireObjectives } from './tally.js';

export interface SimulationOptions {
  readonly runs?: number | string;
  readonly seed?: number | string;
  /** Who plays the hackers. By default, the autopilot. */
  readonly player?: Player;
}

const RUNS = 10_000;
/** The expert plays thousands of trials in each. */
const EXPERT_RUNS = 100;

const optionsSchema = record({
  runs: wholeNumber(1, LIMITS.simulatedRuns).optional(),
  seed: seedField,
  player: oneOf(PLAYERS).default('autopilot'),
});

/** Plays a scenario many times, and counts how the runs end. */
export function simulate(ruleSets: RuleSets, scenario: Scenario, options: SimulationOptions = {}): Forecast {
  const job = jobFor(ruleSets, scenario, options);
  return forecastOf(job, playBatch(rulesOf(ruleSets, scenario), { ...job, first: 0 }));
}

export function jobFor(ruleSets: RuleSets, scenario: Scenario, options: SimulationOptions): Job {
  const { runs, seed, player } = checked(optionsSchema, options, 'The options');
  rulesOf(ruleSets, scenario);
  requireObjectives(scenario);
  return { scenario, runs: runs ?? (player === 'expert' ? EXPERT_RUNS : RUNS), seed, player };
}
