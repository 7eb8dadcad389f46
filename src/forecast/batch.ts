import { Random } from '../dice/random.js';
import { filledOf, finalClockOf } from '../heist/clocks.js';
import { factsOf } from '../kit/debrief.js';
import type { RuleSet } from '../kit/rule-set.js';
import { nodeOf } from '../model/network.js';
import { playersIn } from '../model/players.js';
import type { World } from '../model/state.js';
import { GM } from '../model/vocabulary.js';
import { autoplay } from '../run/autoplay.js';
import { historyOf } from '../run/history.js';
import { storedWorld } from '../run/run.js';
import { playOn } from '../run/step.js';
import { expertHint } from './expert.js';
import { hastyPilot } from './hasty.js';
import { causeOfLoss, threatOf } from './losses.js';
import { type Batch, count, emptyTally, FACTS, seatKey, type Tally } from './tally.js';
import { type Ending, playOut, type RunObserver, reportMove, stageForSimulation } from './unattended.js';

/** Each run has a seed of its own, so it does not matter who plays which, and any one can be played again alone. */
export function playBatch(rules: RuleSet, { scenario, from, seed, player, first, runs }: Batch): Tally {
  const tally = emptyTally();
  const players = playersIn(scenario).map(({ actor }) => actor);
  const clock = finalClockOf(scenario);
  const pilot = player === 'hasty' ? hastyPilot(rules) : undefined;
  for (let index = first; index < first + runs; index++) {
    const stage = from
      ? stageForSimulation(rules, scenario, from, `${seed}/${index}/live`)
      : { scenario, state: rules.start(scenario) };
    const decisions = players.map(() => 0);
    let place = stage.state.hackers[0]?.known.explored.at(-1);
    let finish = 0;
    let steps = 0;
    const observer: RunObserver = {
      stepped() {
        steps++;
      },
      decided(actor) {
        (decisions[players.indexOf(actor)] as number)++;
      },
      aimed(target) {
        place = nodeOf(scenario.nodes, target)?.id ?? place;
        if (place) count(tally.visits, place);
      },
      finished(round) {
        finish = clock ? filledOf(stage, clock) + 1 : round;
      },
    };
    const random = Random.seeded(`${seed}/${index}`);
    const [ending, world] =
      player === 'expert'
        ? playAsExpert(rules, stage, random, observer, seed)
        : [playOut(rules, stage, random, observer, pilot), stage];
    if (ending.won) count(tally.finishes, finish);
    for (const fact of FACTS) if (ending[fact]) count(tally.facts, fact);
    count(tally.decisions, ending.decisions);
    count(tally.steps, steps);
    for (const [seat, times] of decisions.entries()) count(tally.seats, seatKey(seat, times));
    if (ending.won || ending.unresolved) continue;
    const threat = threatOf(rules, world);
    count(tally.threats, threat);
    count(tally.losses, causeOfLoss(world, threat));
    if (place) count(tally.places, place);
  }
  return tally;
}

/** In a live run, since only that can be taken up again in the middle of an action. The time to finish is not reported. */
function playAsExpert(
  rules: RuleSet,
  { scenario, state }: World,
  random: Random,
  observer: RunObserver,
  seed: string,
): [Ending, World] {
  const history = historyOf(scenario, [{ state, told: [], decided: false }]);
  const seated = playersIn(scenario).map(({ actor }) => actor);
  const start = playOn({ rules, scenario, history, random: random.state, realDice: [], seated });
  const { run, decisions } = autoplay(start, (now, actor) => {
    const command = expertHint(now, actor, seed);
    if (command.type === 'act') reportMove(observer, actor, command.action, command.target);
    else if (actor !== GM) observer.decided(actor);
    return command;
  });
  const world = storedWorld(run);
  return [{ ...factsOf(rules, world), decisions }, world];
}
