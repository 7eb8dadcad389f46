import { forecastOnWorkers } from '../src/cli/workers.js';
import { shippedScenario } from '../src/server/testing/shipped.js';
import type { Figure } from './support/figures.js';

const [EARLY, RUNS] = [100_000, 1_000_000];

/** The most that the process has held, workers included, at two points of one forecast. */
export async function measure(): Promise<Figure[]> {
  let [early, peak] = [0, 0];
  await forecastOnWorkers({ scenario: shippedScenario('docking-bay'), runs: RUNS, seed: 'bench' }, 2, {
    onProgress({ runs }) {
      peak = Math.max(peak, process.memoryUsage.rss() / 1e6);
      if (runs <= EARLY) early = peak;
    },
  });
  return [
    { label: 'Peak memory by 100,000 runs', value: early, unit: 'MB' },
    { label: 'Peak memory by 1,000,000 runs', value: peak, unit: 'MB', atMost: Math.round(1.2 * early) },
  ];
}
