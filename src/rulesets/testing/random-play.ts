import { throwDice } from '../../dice/die.js';
import { actionsFor } from '../../heist/actions/index.js';
import { moveOf, offersTo } from '../../kit/offers.js';
import { playersIn } from '../../model/players.js';
import { isCrew } from '../../model/vocabulary.js';
import { hint } from '../../run/autoplay.js';
import { deciders } from '../../run/choosing.js';
import { awaited, promptFor, worldOf } from '../../run/run.js';
import { startRun } from '../../run/step.js';
import { applyCommand } from '../../table/commands.js';
import { Chance } from './chance.js';
import { randomHeists, randomScenarios, shippedScenarios } from './scenarios.js';

const RANDOM_SCENARIOS = 60;
const RANDOM_HEISTS = 15;
const MOST_COMMANDS = 2000;

/** One command in `whim` is random, and the rest are the autopilot's. Pure whim seldom gets far into a network. */
export const STYLES = [
  { whim: 1, typed: false },
  { whim: 3, typed: true },
  { whim: 6, typed: false },
  { whim: 1, typed: true },
  { whim: 3, typed: false },
];

/** Shipped scenarios in every style, and random ones in one each. A play's name is also its seed. */
export function randomPlays(rules) {
  return [
    ...shippedScenarios(rules).flatMap((source) => STYLES.map((style) => play(rules, source, style))),
    ...[...randomScenarios(rules, RANDOM_SCENARIOS), ...randomHeists(rules, RANDOM_HEISTS)].map((source, index) =>
      play(rules, source, STYLES[index % STYLES.length]),
    ),
  ];
}

/** Every snapshot is frozen, so a rule, view or hint that changes one throws. */
export function play(rules, { scenario, built, ...source }, { whim, typed }) {
  const name = `${source.name}, whim ${whim}, ${typed ? 'typed' : 'rolled'} dice`;
  const chance = new Chance(`player of ${name}`);
  const steps = [];
  const players = playersIn(scenario).map(({ actor }) => actor);
  // A third crew member is left to the autopilot.
  let run = startRun(rules, frozen(scenario), name, typed ? players : [], players.filter(isCrew).slice(0, 2));
  const runs = [run];
  while (awaited(run) && steps.length < MOST_COMMANDS) {
    frozen(run.history.entry);
    const where = `${name}, command ${steps.length + 1}`;
    const command = nextCommand(run, chance, whim, where);
    const after = applyCommand(run, command);
    steps.push({ where, before: run, command, after });
    runs.push(after);
    run = after;
  }
  return { name, scenario, built, steps, runs, end: run };
}

function nextCommand(run, chance, whim, where) {
  const due = deciders(run);
  const actor = due.length > 1 ? chance.pick(due) : due[0];
  const prompt = promptFor(run, actor);
  if (prompt?.kind === 'dice')
    return chance.oneIn(8) ? { type: 'roll' } : { type: 'roll', faces: throwDice(prompt.dice, chance).join(' ') };
  if (!chance.oneIn(whim)) return prompt ? hint(run, actor) : { ...hint(run, actor), actor };
  if (prompt) return { type: 'choose', option: chance.pick(prompt.options).id };
  const isPaused = run.history.entry.paused !== undefined;
  if (!isPaused && isCrew(due[0]) && chance.oneIn(10)) return { type: 'skip' };
  if (!isPaused && run.rules.preferences.length > 0 && chance.oneIn(15)) {
    const { id, options } = chance.pick(run.rules.preferences);
    const hacker = chance.pick(run.scenario.hackers).id;
    return { type: 'prefer', hacker, preference: id, option: chance.pick(options).id };
  }
  const open = openOffersTo(run, actor);
  if (open.length === 0) throw new Error(`${actor} has nothing to do (${where}).`);
  return { type: 'act', ...moveOf(chance.pick(open)), actor };
}

export function openOffersTo(run, actor) {
  if (promptFor(run, actor)) return [];
  const world = worldOf(run);
  return offersTo(actionsFor(run.rules, world, actor), world, actor).filter(({ closed }) => !closed);
}

function frozen(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(Object.freeze(value))) frozen(part);
  return value;
}
