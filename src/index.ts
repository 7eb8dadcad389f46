// The public surface. Whatever is exported here keeps working in every later release.

import type { Face } from './dice/die.js';
import type { OutcomeOdds, Params, Resolution } from './forecast/calculator.js';
import * as calculator from './forecast/calculator.js';
import { type SimulationOptions, simulate as simulateWith } from './forecast/simulate.js';
import type { Forecast } from './forecast/tally.js';
import type { Scenario as CommonScenario } from './model/scenario.js';
import type { Named } from './model/vocabulary.js';
import { finderAmong } from './prep/catalog-file.js';
import { type LoadedScenario, loadScenario as loadScenarioWith } from './prep/scenario-file.js';
import { RULE_SETS } from './rulesets/index.js';
import { type PlayOptions, Play as PlayWith } from './table/play.js';

export { InputError } from './dice/input-error.js';
export type { Line } from './model/log.js';
export type { Move, Seat } from './model/vocabulary.js';
export type { View } from './table/play.js';
export type { Forecast };

export interface Scenario extends CommonScenario {
  /** People and machines in the physical scene, in games that hack them there. */
  readonly targets?: readonly Named[];
}

/**
 * Reads a scenario from YAML or JSON. If it cannot be run, the error lists every problem, one to a line.
 * `catalogs` has the text of each shared catalog that it may name.
 */
export function loadScenario(
  text: string,
  fileName?: string,
  options?: { readonly catalogs?: Readonly<Record<string, string>> },
): LoadedScenario & { readonly scenario: Scenario } {
  const texts = Object.entries(options?.catalogs ?? {}).map(([name, text]) => ({ name, text }));
  return loadScenarioWith(RULE_SETS, text, fileName, finderAmong(RULE_SETS, texts));
}

/** A run for a program to drive. Each call answers for whoever the run is waiting on, and a refused one changes nothing. */
export class Play extends PlayWith {
  /** Starts a scenario, or takes up the text of a saved table. There, an option that is left out stays as it was. */
  constructor(from: Scenario | string, options?: PlayOptions) {
    super(RULE_SETS, from, options);
  }
}

/** Plays a scenario many times, by default with the autopilot, and counts how the runs end. */
export function simulate(scenario: Scenario, options?: SimulationOptions): Forecast {
  return simulateWith(RULE_SETS, scenario, options);
}

/** The exact chance of each possible outcome of a named check, in the rule's own order. */
export function odds(name: string, params?: Params): OutcomeOdds[] {
  return calculator.odds(RULE_SETS, name, params);
}

/** The outcome of a named check when the dice show these faces. */
export function resolve(name: string, params: Params, faces: readonly Face[] | string): Resolution {
  return calculator.resolve(RULE_SETS, name, params, faces);
}

/** The value of a named formula. */
export function calculate(name: string, params?: Params): number | string {
  return calculator.calculate(RULE_SETS, name, params);
}
