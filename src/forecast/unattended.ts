import { Random } from '../dice/random.js';
import { type Facts, factsOf, isOver } from '../engine/debrief.js';
import { LIMITS } from '../engine/limits.js';
import { openOffer } from '../engine/moves.js';
import { SimulatedReferee } from '../engine/referees/simulated.js';
import type { RuleSet } from '../engine/rule-set.js';
import type { Scenario } from '../engine/scenario.js';
import { GM } from '../engine/vocabulary.js';

export interface Ending extends Facts {
  /** How many times a hacker had to pick an action or answer a prompt. */
  readonly decisions: number;
}

/** One whole run by the autopilot, on a single state and with no history. */
export function playUnattended(rules: RuleSet, scenario: Scenario, seed: string): Ending {
  const world = { scenario, state: rules.start(scenario) };
  const referee = new SimulatedReferee(Random.seeded(seed), rules.autopilot, world);
  let picks = 0;
  let turns = 0;
  while (!isOver(world)) {
    if (turns >= LIMITS.unattendedTurns) {
      world.state.stopped = 'unresolved';
      break;
    }
    const { actor, move } = rules.next(world);
    if (!move && actor !== GM) picks++;
    if (actor !== GM) turns++;
    openOffer(rules, world, actor, move ?? rules.autopilot.move(world, actor)).perform(referee);
  }
  return { ...factsOf(rules, world), decisions: picks + referee.prompts };
}
