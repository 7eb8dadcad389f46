import { Random } from '../dice/random.js';
import { filledOf, finalClockOf } from '../heist/clocks.js';
import { causeOfLoss } from '../kit/debrief.js';
import type { RuleSet } from '../kit/rule-set.js';
import { nodeOf } from '../model/network.js';
import { playersIn } from '../model/players.js';
import { hastyPilot } from './hasty.js';
import { threatOf } from './losses.js';
import { type Batch, count, emptyTally, FACTS, seatKey, type Tally } from './tally.js';
import { playOut, type RunObserver, stageForSimulation } from './unattended.js';

/** Each run has a seed of its own, so it does not matter who plays which, and any one can be played again alone. */
export function playBatch(rules: RuleSet, { scenario, from, seed, player, first, runs }: Batch): Tally {
  const tally = emptyTally();
  const players = playersIn(scenario).map(({ actor }) => actor);
  const clock = finalClockOf(scenario);
  for (let index = first; index < first + runs; index++) {
    const world = from
      ? stageForSimulation(rules, scenario, from, `${seed}/${index}/live`)
      : { scenario, state: rules.start(scenario) };
    const decisions = players.map(() => 0);
    let place = world.state.hackers[0]?.known.explored.at(-1);
    let finish = 0;
    const observer: RunObserver = {
      decided(actor) {
        (decisions[players.indexOf(actor)] as number)++;
      },
      aimed(target) {
        place = nodeOf(scenario.nodes, target)?.id ?? place;
        if (place) count(tally.visits, place);
      },
      finished(round) {
        finish = clock ? filledOf(world, clock) + 1 : round;
      },
    };
    const pilot = player === 'hasty' ? hastyPilot(rules) : undefined;
    const ending = playOut(rules, world, Random.seeded(`${seed}/${index}`), observer, pilot);
    if (ending.won) count(tally.finishes, finish);
    for (const fact of FACTS) if (ending[fact]) count(tally.facts, fact);
    count(tally.decisions, ending.decisions);
    for (const [seat, times] of decisions.entries()) count(tally.seats, seatKey(seat, times));
    if (ending.won || ending.unresolved) continue;
    count(tally.losses, causeOfLoss(world));
    count(tally.threats, threatOf(rules, world));
    if (place) count(tally.places, place);
  }
  return tally;
}
