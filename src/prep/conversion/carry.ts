import { InputError } from '../../dice/input-error.js';
import { Random } from '../../dice/random.js';
import { oppositionOf } from '../../kit/opposition.js';
import type { Place } from '../../kit/preparation.js';
import { type RuleSets, rulesOf } from '../../kit/rule-sets.js';
import { messagesOf } from '../../model/problems.js';
import { type Draft, FORMAT, type Scenario } from '../../model/scenario.js';
import { type LoneHacker, sheetFor } from '../hacker-file.js';
import { checkScenario } from '../scenario-file.js';
import type { Original } from '../tuning/difficulty-scale.js';
import { FARTHEST_DEADLINE } from '../tuning/time-limit.js';
import { AS_WRITTEN, type Crossing, convertible, stretched } from './crossing.js';
import { objectiveFor } from './goals.js';
import { heistFor } from './heist.js';
import { linksRedrawn, settingsLeftBehind, textsToReread, watchersLeftBehind } from './left-behind.js';
import { networkFor, placesOf } from './network.js';
import { readable } from './readable.js';

export interface Request {
  readonly scenario: Scenario;
  /** The id of the new game. */
  readonly to: string;
  readonly seed: string;
  /** Who takes the first hacker's seat. */
  readonly hacker?: LoneHacker;
}

export interface Carried extends Original {
  /** A sentence for each thing that could not be carried. */
  readonly losses: readonly string[];
}

/** The job in another game, before it is tuned. */
export function carry(ruleSets: RuleSets, request: Request, leeway = AS_WRITTEN): Carried {
  const { scenario, seed } = request;
  const [from, to] = [
    convertible(rulesOf(ruleSets, scenario)),
    convertible(rulesOf(ruleSets, { ruleset: request.to })),
  ];
  const { title, difficulty, network: networkName, hook, notes } = scenario;
  if (from.id === to.id) throw new InputError(`${title} is a job for ${to.name} already. Choose another game.`);
  const crossing: Crossing = { ...leeway, scenario, from, to, losses: new Set() };
  const sheets = sheetsFor(ruleSets, crossing, request.hacker);
  const places = placesOf(crossing);
  const hackers = sheets.map((sheet) => ({ ...sheet, ...to.conversion.equip?.(places) }));
  const network = networkFor(crossing, places, hackers[0] as Draft, Random.seeded(seed));
  const deadline = scenario.deadline && stretched(leeway, scenario.deadline, FARTHEST_DEADLINE);
  const head = { format: FORMAT, ruleset: to.id, title, difficulty, network: networkName, hook, notes, deadline };
  const whole = {
    ...head,
    opposition: faceOf(crossing, places),
    ...network,
    ...heistFor(crossing, hackers[0] as Draft),
    objectives: scenario.objectives.map((objective) => objectiveFor(crossing, objective)),
    hackers,
  };
  const { value, problems } = checkScenario(ruleSets, whole);
  const errors = messagesOf(problems, 'error');
  if (!value || errors.length > 0) throw new InputError(`${title} cannot be run in ${to.name}: ${errors.join('\n')}`);
  const losses = [
    `The defenses are built anew for ${to.name}, from how well each node was guarded.`,
    ...crossing.losses,
    ...settingsLeftBehind(crossing),
    ...linksRedrawn(crossing, places),
    ...watchersLeftBehind(crossing, network),
    ...textsToReread(crossing),
  ];
  // A deadline that tuning adds then has its place at the head of the file.
  return { draft: { ...head, ...readable(rulesOf(ruleSets, value), whole, value) }, scenario: value, losses };
}

/** Every seat keeps its id, which effects may name. The archetypes are dealt out in turn, so that a team is varied. */
function sheetsFor(ruleSets: RuleSets, { scenario, from, to, losses }: Crossing, given?: LoneHacker): Draft[] {
  const { archetypes } = to.preparation;
  return scenario.hackers.map(({ id, name }, seat) => {
    if (given && seat === 0) {
      losses.add(`${given.sheet.name} takes the seat of ${name}.`);
      return { ...sheetFor(ruleSets, to.id, given), id };
    }
    const { label, sheet } = archetypes[seat % archetypes.length] ?? archetypes[0];
    losses.add(`${name} has the ready sheet "${label}", in place of their sheet for ${from.name}.`);
    return { ...sheet, name, id };
  });
}

/** A game may name its opposition after a defender. Its own stock name stays behind. */
function faceOf({ scenario, from }: Crossing, places: readonly Place[]): Scenario['opposition'] {
  const { name } = oppositionOf(from, { scenario, state: from.start(scenario) });
  return places.some(({ watcher }) => watcher === name) ? { name, ...scenario.opposition } : scenario.opposition;
}
