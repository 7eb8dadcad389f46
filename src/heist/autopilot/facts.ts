import { compact, uniq, uniqBy } from 'es-toolkit';
import { hackersAreOut, waysTo } from '../../kit/objectives.js';
import { isKnownPlace } from '../../kit/plan.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { heistIn } from '../../model/heist.js';
import type { KeyTree } from '../../model/key-tree.js';
import type { Condition } from '../../model/objective.js';
import type { Scenario } from '../../model/scenario.js';
import type { World } from '../../model/state.js';
import { isAchieved, type Test, testOf } from '../conditions.js';
import { inTheWay } from '../places.js';

// Runs pass through the same few situations, so what the autopilot works out is kept by the facts that it rests on.

/** How many facts fit in an integer that V8 keeps unboxed. */
const FACTS_A_KEY = 30;

export function branchFor<Value>(
  tree: KeyTree<Value>,
  facts: readonly Test[],
  rules: RuleSet,
  world: World,
): KeyTree<Value> {
  let branch = tree;
  for (let first = 0; first < facts.length; first += FACTS_A_KEY) {
    let key = 0;
    for (let place = first; place < Math.min(facts.length, first + FACTS_A_KEY); place++)
      key = 2 * key + Number((facts[place] as Test)(rules, world));
    branch = branch.at(key);
  }
  return branch;
}

/** What decides how the crew gets about. An alarm may change their odds. */
export function buildingFacts(scenario: Scenario): Test[] {
  const { places } = heistIn(scenario);
  const devices = uniq(compact(places.flatMap(({ barredBy, watchedBy }) => [barredBy, watchedBy])));
  return [
    (rules, world) => rules.heist?.alarm.isOn(world) ?? false,
    (rules, world) => rules.heist?.crew.isHindered?.(world) ?? false,
    (_, world) => hackersAreOut(world),
    ...factsOf(
      places.filter(({ secret }) => secret),
      isKnownPlace,
    ),
    ...factsOf(devices, (world, device) => inTheWay(world, device) !== undefined),
  ];
}

/** How far the job has come, but for which tasks are finished. */
export function jobFacts(scenario: Scenario): Test[] {
  const { objectives } = scenario;
  const ways = objectives.flatMap(waysTo);
  const conditions = [...objectives, ...ways, ...heistIn(scenario).tasks]
    .flatMap(({ needs }) => simpleParts(needs))
    .filter(({ done }) => !done);
  return [
    ...uniqBy(conditions, (condition) => JSON.stringify(condition)).map(testOf),
    ...factsOf(objectives, ({ state }, _, place) => state.done.includes(place)),
    ...factsOf(
      ways.filter((way) => way.do !== 'finish'),
      isAchieved,
    ),
  ];
}

function factsOf<Item>(items: readonly Item[], isSo: (world: World, item: Item, place: number) => boolean): Test[] {
  return items.map((item, place) => (_, world) => isSo(world, item, place));
}

/** Conditions of one key each, which together decide this one. */
function simpleParts(condition: Condition | undefined): Condition[] {
  if (!condition) return [];
  const { all = [], any = [], not, is, ...rest } = condition;
  const own = Object.entries(rest).map(([key, value]) =>
    key === 'device' ? { device: value as string, is } : { [key]: value },
  );
  return [...own, ...[...all, ...any, not].flatMap(simpleParts)];
}
