import { type BatchWorker, forecastInParallel } from '../../src/forecast/parallel.js';
import type { Forecast, Player } from '../../src/forecast/tally.js';
import { loadScenario } from '../../src/index.js';
import { missOf } from '../../src/prep/difficulty.js';
import { generate, generatorOptions } from '../../src/prep/generator/generate.js';
import { SITES } from '../../src/prep/testing/sites.js';
import type { Aim } from '../../src/prep/tuning/aim.js';
import { withoutTimeLimit } from '../../src/prep/tuning/time-limit.js';
import type { Tuning } from '../../src/prep/tuning/tune.js';
import { RULE_SETS } from '../../src/rulesets/index.js';

/** A generated scenario, as forecasts with other dice find it. */
export interface Judged {
  readonly aim: Aim;
  readonly tuning: Tuning;
  readonly seconds: number;
  /** All that the search played. */
  readonly runs: number;
  readonly forecast: Forecast;
  readonly isInBand: boolean;
  /** What taking the time limit off adds to the chance. */
  readonly clockCost: number;
  /** The greater of the chances of being harmed and located. */
  readonly danger: number;
  /** Only where the aim has a lead over the hasty player. */
  readonly hasty?: number;
}

/** A result so near an edge that the forecast cannot tell is forecast again, with this many times the runs. */
const CLOSE_CALL = 5;

export async function generateAndJudge(choices: object, pool: BatchWorker[], checkingRuns: number): Promise<Judged> {
  let runs = 0;
  const workers = pool.map(
    (worker): BatchWorker =>
      (batch) => {
        runs += batch.runs;
        return worker(batch);
      },
  );
  const start = performance.now();
  const { text, aim, tuning } = await generate(RULE_SETS, generatorOptions(RULE_SETS, choices, SITES), undefined, {
    workers,
  });
  const seconds = (performance.now() - start) / 1000;
  const { scenario } = loadScenario(text);
  const play = (runs: number, player?: Player, of = scenario): Promise<Forecast> =>
    forecastInParallel({ scenario: of, runs, player, seed: 'bench' }, pool);
  const first = await play(checkingRuns);
  const isClose = missOf(aim, first.won.low) > 0 !== missOf(aim, first.won.high) > 0;
  const forecast = isClose ? await play(CLOSE_CALL * checkingRuns) : first;
  const isTimed = scenario.deadline !== undefined || 'clocks' in scenario;
  const untimed = isTimed ? await play(checkingRuns, 'autopilot', withoutTimeLimit(scenario)) : first;
  return {
    aim,
    tuning,
    seconds,
    runs,
    forecast,
    isInBand: missOf(aim, forecast.won.probability) <= 0,
    clockCost: untimed.won.probability - first.won.probability,
    danger: Math.max(forecast.harmed.probability, forecast.located.probability),
    hasty: aim.lead ? (await play(checkingRuns / 2, 'hasty')).won.probability : undefined,
  };
}
