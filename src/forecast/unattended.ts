import { Random } from '../dice/random.js';
import { autopilotOffer } from '../kit/autopilot.js';
import { type Facts, factsOf } from '../kit/debrief.js';
import { isOver, requiredDone } from '../kit/objectives.js';
import { openOffer, perform } from '../kit/offers.js';
import type { RuleSet } from '../kit/rule-set.js';
import { copy } from '../model/copy.js';
import { LIMITS } from '../model/limits.js';
import type { Scenario } from '../model/scenario.js';
import type { State, World } from '../model/state.js';
import { GM } from '../model/vocabulary.js';
import { SimulatedReferee } from '../referees/simulated.js';
import { hint } from '../run/autoplay.js';
import { type Entry, historyOf } from '../run/history.js';
import { play } from '../run/playing.js';
import { awaited, type Run } from '../run/run.js';
import { playOn } from '../run/step.js';

export interface Ending extends Facts {
  /** How many times a hacker had to pick an action or answer a prompt. */
  readonly decisions: number;
}

/** One whole run by the autopilot. */
export function playUnattended(rules: RuleSet, scenario: Scenario, seed: string): Ending {
  return playOut(rules, { scenario, state: rules.start(scenario) }, Random.seeded(seed));
}

/** Hears how a run goes, without the cost of a log. */
export interface RunObserver {
  /** A hacker picked this target. */
  aimed(target: string): void;
  /** The last required objective was done, in a turn that began in this round. */
  finished(round: number): void;
}

/** Plays `world` to its end, in place and with no history. */
export function playOut(rules: RuleSet, world: World, random: Random, observer?: RunObserver): Ending {
  const referee = new SimulatedReferee(random, rules.autopilot, world);
  let picks = 0;
  let turns = 0;
  let isDone = requiredDone(world);
  while (!isOver(world)) {
    if (turns >= LIMITS.unattendedTurns) {
      world.state.stopped = 'unresolved';
      break;
    }
    const turn = rules.next(world);
    const { actor, move } = turn;
    const offer =
      turn.offer ?? (move ? openOffer(rules.actions, world, actor, move) : autopilotOffer(rules, world, actor));
    if (actor !== GM) turns++;
    if (actor !== GM && !move) {
      picks++;
      if (offer.target) observer?.aimed(offer.target.id);
    }
    const { round } = world.state;
    const doneBefore = world.state.done.length;
    perform(offer, referee);
    if (isDone || world.state.done.length === doneBefore || !requiredDone(world)) continue;
    isDone = true;
    observer?.finished(round);
  }
  return Object.assign(factsOf(rules, world), { decisions: picks + referee.prompts });
}

const MOST_LIVE_COMMANDS = 30;

/** Only the live referee can finish a paused action or spend the GM's modifiers, so it plays until none is left. */
export function stateForSimulation(rules: RuleSet, scenario: Scenario, from: Entry, seed: string): State {
  let run: Run = playOn({
    rules,
    scenario,
    history: historyOf(scenario, [from]),
    random: Random.seeded(seed).state,
    realDice: [],
  });
  for (let commands = 0, actor = awaited(run); actor; commands++, actor = awaited(run)) {
    const { paused, state } = run.history.entry;
    if (!paused && (!state.helps?.length || commands >= MOST_LIVE_COMMANDS)) break;
    run = play(run, hint(run, actor));
  }
  return copy(run.history.entry.state);
}
