// Plays one game's shipped scenarios, or its heists, by turns with the peer, so that both meet the same machine.
// Prints each turn's rates.

import { readdirSync, readFileSync } from 'node:fs';
import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { sumBy } from 'es-toolkit';
import { loadScenario, simulate } from 'paydata';

const [WARM_UP_TURNS, TURNS] = [5, 15];
const [game, kind] = process.argv.slice(2);
const [ROLLS, RUNS] = [20_000, kind === 'heists' ? 300 : 1000];

const folder = new URL(`../../scenarios/${game}/`, import.meta.url);
const scenarios = readdirSync(folder)
  .map((file) => loadScenario(readFileSync(new URL(file, folder), 'utf8')).scenario)
  .filter(({ crew }) => crew.length > 0 === (kind === 'heists'));
const roll = new DiceRoll('{1d8!,1d6!}kh1');

function decisionsIn({ seats }) {
  return sumBy(Object.values(seats), ({ decisions }) => decisions.mean);
}

function rateOf(work) {
  const start = performance.now();
  return (1000 * work()) / (performance.now() - start);
}

const turns = Array.from({ length: WARM_UP_TURNS + TURNS }, (_, seed) => ({
  peer: rateOf(() => {
    for (let left = ROLLS; left > 0; left--) roll.roll() && roll.total;
    return ROLLS;
  }),
  ours: rateOf(() => sumBy(scenarios, (scenario) => RUNS * decisionsIn(simulate(scenario, { runs: RUNS, seed })))),
}));
console.log(JSON.stringify(turns.slice(WARM_UP_TURNS)));
