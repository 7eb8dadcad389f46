import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { forecastOnWorkers } from '../src/cli/workers.js';
import { RULE_SETS } from '../src/rulesets/index.js';
import { shippedScenarios } from '../src/server/shipped.js';
import type { Figure } from './support/figures.js';
import { rates } from './support/rates.js';

const RUNS = 20_000;
const CORES = 2;

/** Whole runs of each shipped scenario, with the time to start the workers counted in. */
export async function measure(): Promise<Figure[]> {
  const roll = new DiceRoll('{1d8!,1d6!}kh1');
  const [peer = 0] = rates([() => roll.roll() && roll.total], 100);
  const figures: Figure[] = [{ label: "The peer's Savage Worlds rolls", value: peer, unit: 'a second' }];
  for (const { id, name } of RULE_SETS) {
    const shipped = shippedScenarios().filter(({ scenario }) => scenario.ruleset === id);
    const start = performance.now();
    let decisions = 0;
    for (const { scenario } of shipped)
      decisions += RUNS * (await forecastOnWorkers({ scenario, runs: RUNS, seed: 'bench' }, CORES)).decisions.mean;
    const rate = (1000 * decisions) / (performance.now() - start);
    figures.push(
      { label: `${name}: hackers' decisions`, value: rate, unit: 'a second' },
      { label: '  against the peer', value: rate / peer, unit: '×', atLeast: 2 },
    );
  }
  return figures;
}
