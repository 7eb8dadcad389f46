import { Random } from '../dice/random.js';
import { causeOfLoss } from '../kit/debrief.js';
import type { RuleSet } from '../kit/rule-set.js';
import { nodeOf } from '../model/network.js';
import { type Batch, count, emptyTally, FACTS, type Tally } from './tally.js';
import { playOut, stateForSimulation } from './unattended.js';

/** Each run has a seed of its own, so it does not matter who plays which, and any one can be played again alone. */
export function playBatch(rules: RuleSet, { scenario, from, seed, first, runs }: Batch): Tally {
  const tally = emptyTally();
  for (let index = first; index < first + runs; index++) {
    const state = from ? stateForSimulation(rules, scenario, from, `${seed}/${index}/live`) : rules.start(scenario);
    const world = { scenario, state };
    let place = state.hackers[0]?.known.explored.at(-1);
    let finish = 0;
    const ending = playOut(rules, world, Random.seeded(`${seed}/${index}`), {
      aimed(target) {
        place = nodeOf(scenario.nodes, target)?.id ?? place;
        if (place) count(tally.visits, place);
      },
      finished(round) {
        finish = round;
      },
    });
    if (ending.won) count(tally.finishes, finish);
    for (const fact of FACTS) if (ending[fact]) count(tally.facts, fact);
    count(tally.decisions, ending.decisions);
    if (ending.won || ending.unresolved) continue;
    count(tally.losses, causeOfLoss(world));
    if (place) count(tally.places, place);
  }
  return tally;
}
