import { meanOf, sizeOf } from '../../forecast/statistics.js';
import type { Tally } from '../../forecast/tally.js';
import { isHeist } from '../../model/heist.js';
import type { Scenario } from '../../model/scenario.js';

// What a search costs. It is counted and not timed, so that a seed gives the same result anywhere.
// The unit is one step that nobody has to think about, and the weights were fitted to processor time in every game.

/** Starting and ending it. */
const RUN = 10;
/** A hasty player has the whole list of actions drawn up. */
const DECISION = { autopilot: 2.5, hasty: 12 };
/** The team's plan is looked up, and the clocks, objectives and beats are settled, at every step. */
const HEIST_WEIGHT = 3.5;
/** Turning a few knobs, and checking the scenario after each. The workers stand idle meanwhile. */
const TURNING = { base: 3000, node: 900 };
/** Each worker plans a heist afresh for new defenses. */
const PLANNING = 20_000;

export type TuningPlayer = keyof typeof DECISION;

export function workOf(scenario: Scenario, player: TuningPlayer, { decisions, steps }: Tally): number {
  const each = RUN + meanOf(steps) + DECISION[player] * meanOf(decisions);
  return sizeOf(decisions) * each * (isHeist(scenario) ? HEIST_WEIGHT : 1);
}

export function workToSetUp(scenario: Scenario): number {
  return TURNING.base + TURNING.node * scenario.nodes.length + (isHeist(scenario) ? PLANNING : 0);
}
