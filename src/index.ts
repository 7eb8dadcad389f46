// The public surface. Whatever is exported here keeps working in every later release.

export { InputError } from './dice/input-error.js';
export { calculate, odds, resolve } from './forecast/calculator.js';
export { simulate } from './forecast/simulate.js';
export type { Forecast } from './forecast/tally.js';
export type { Line } from './model/log.js';
export type { Scenario } from './model/scenario.js';
export type { Move, Seat } from './model/vocabulary.js';
export { loadScenario } from './prep/scenario-file.js';
export { Play, type View } from './table/play.js';
