import { meanBy } from 'es-toolkit';
import { withWorkers } from '../src/cli/workers.js';
import { forecastInParallel } from '../src/forecast/parallel.js';
import type { Forecast } from '../src/forecast/tally.js';
import type { Scenario } from '../src/model/scenario.js';
import { percent } from '../src/model/words.js';
import { convert } from '../src/prep/conversion/convert.js';
import { TOLERANCE } from '../src/prep/conversion/matching.js';
import { RULE_SETS } from '../src/rulesets/index.js';
import { shippedScenarios } from '../src/server/shipped.js';
import { type Figure, percentile } from './support/figures.js';

/** The standard error of a gap is then 1.6 points at most. An original is forecast once, for all its conversions. */
const RUNS = { original: 4800, converted: 1200 };
const MOST_UNRESOLVED = 0.005;

interface Result {
  /** Between the two chances of winning. */
  readonly gap: number;
  readonly unresolved: number;
  readonly warnings: number;
  readonly seconds: number;
}

/** Every shipped job goes to every other game with a seed of its own, and both are then forecast with other dice. */
export function measure(): Promise<Figure[]> {
  return withWorkers(2, async (workers) => {
    const play = (scenario: Scenario, runs: number): Promise<Forecast> =>
      forecastInParallel({ scenario, runs, seed: 'bench' }, workers);
    const results: Result[] = [];
    for (const { scenario } of shippedScenarios(RULE_SETS)) {
      const before = (await play(scenario, RUNS.original)).won.probability;
      for (const { id: to, name } of RULE_SETS.filter(({ id }) => id !== scenario.ruleset)) {
        const start = performance.now();
        const converted = await convert(RULE_SETS, { scenario, to, seed: String(results.length) }, { workers });
        const seconds = (performance.now() - start) / 1000;
        const { won, unresolved } = await play(converted.scenario, RUNS.converted);
        const gap = Math.abs(won.probability - before);
        results.push({ gap, unresolved: unresolved.probability, warnings: converted.warnings.length, seconds });
        console.log(`  ${scenario.title}: ${percent(before, 1)}, and ${percent(won.probability, 1)} in ${name}`);
      }
    }
    return figuresOf(results);
  });
}

function figuresOf(results: readonly Result[]): Figure[] {
  const all = (label: string, holds: (result: Result) => boolean): Figure => ({
    label: `${label}, of ${results.length}`,
    value: results.filter(holds).length,
    unit: '',
    atLeast: results.length,
  });
  const times = results.map(({ seconds }) => seconds);
  return [
    all('Within 8 points of the original', ({ gap }) => gap <= TOLERANCE),
    all('Under 0.5% unresolved', ({ unresolved }) => unresolved < MOST_UNRESOLVED),
    all('With no warning', ({ warnings }) => warnings === 0),
    { label: 'Mean gap', value: 100 * meanBy(results, ({ gap }) => gap), unit: 'points' },
    { label: 'Widest gap', value: 100 * Math.max(...results.map(({ gap }) => gap)), unit: 'points' },
    { label: 'Median time', value: percentile(times, 50), unit: 's' },
    { label: 'Longest time', value: Math.max(...times), unit: 's' },
  ];
}
