import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { sumBy } from 'es-toolkit';
import { simulate } from 'paydata';
import { RULE_SETS } from '../src/rulesets/index.js';
import { shippedScenarios } from '../src/server/testing/shipped.js';
import type { Figure } from './support/figures.js';
import { rates } from './support/rates.js';

const [WARM_UP_RUNS, RUNS] = [2000, 10_000];

/** Whole runs of each shipped scenario on one thread, with the peer timed beside each game. */
export function measure(): Figure[] {
  const roll = new DiceRoll('{1d8!,1d6!}kh1');
  return RULE_SETS.flatMap(({ id, name }) => {
    const shipped = shippedScenarios().filter(({ scenario }) => scenario.ruleset === id);
    const decisionsIn = (runs: number): number =>
      sumBy(shipped, ({ scenario }) => runs * simulate(scenario, { runs, seed: 'bench' }).decisions.mean);
    const [peer = 0] = rates([() => roll.roll() && roll.total], 100);
    decisionsIn(WARM_UP_RUNS);
    const start = performance.now();
    const rate = (1000 * decisionsIn(RUNS)) / (performance.now() - start);
    return [
      { label: `${name}: hackers' decisions`, value: rate, unit: 'a second' },
      { label: "  the peer's Savage Worlds rolls", value: peer, unit: 'a second' },
      { label: '  against the peer', value: rate / peer, unit: '×', atLeast: 1 },
    ];
  });
}
