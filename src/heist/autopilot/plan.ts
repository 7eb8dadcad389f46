import { compact, uniq, uniqBy } from 'es-toolkit';
import { hackersAreOut, waysTo } from '../../kit/objectives.js';
import { isKnownPlace } from '../../kit/plan.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { compiled } from '../../model/compiled.js';
import { heistIn } from '../../model/heist.js';
import { KeyTree } from '../../model/key-tree.js';
import type { Condition } from '../../model/objective.js';
import { sortFew } from '../../model/quick.js';
import type { Scenario } from '../../model/scenario.js';
import type { World } from '../../model/state.js';
import { isAchieved, type Test, testOf } from '../conditions.js';
import { inTheWay } from '../places.js';
import { type Need, workOutPlan } from './planner.js';

export type Plan = readonly Need[];

export type Trip = Extract<Need, { kind: 'trip' }>;

export function tripsIn(plan: Plan): Trip[] {
  return plan.filter((need) => need.kind === 'trip');
}

const MOST_KEPT = 5000;

/** How many facts fit in an integer that V8 keeps unboxed. */
const FACTS_A_KEY = 30;

const keptFor = compiled((scenario: Scenario) => ({ facts: factsIn(scenario), plans: new KeyTree<Plan>(), count: 0 }));

/** Every player asks for it in every round, and runs pass through the same few situations, so it is kept by them. */
export function planOf(rules: RuleSet, { scenario, state }: World): Plan {
  const world = { scenario, state };
  const kept = keptFor(scenario);
  if (kept.count >= MOST_KEPT) Object.assign(kept, { plans: new KeyTree(), count: 0 });
  const situation = situationIn(kept.plans, kept.facts, rules, world);
  if (!situation.value) kept.count++;
  situation.value ??= workOutPlan(rules, world);
  return situation.value;
}

/** By all of the state that a plan rests on: the facts, where the crew stands, and the tasks that are finished. */
function situationIn(plans: KeyTree<Plan>, facts: readonly Test[], rules: RuleSet, world: World): KeyTree<Plan> {
  const { crew = [], deeds = [] } = world.state.heist ?? {};
  let situation = plans.at(crew.length);
  for (let first = 0; first < facts.length; first += FACTS_A_KEY) {
    let key = 0;
    for (let place = first; place < Math.min(facts.length, first + FACTS_A_KEY); place++)
      key = 2 * key + Number((facts[place] as Test)(rules, world));
    situation = situation.at(key);
  }
  for (const { at } of crew) situation = situation.at(at);
  const finished = deeds.filter((deed) => deed.do === 'finish');
  for (const { target } of sortFew(finished, (a, b) => (a.target > b.target ? 1 : -1)))
    situation = situation.at(target);
  return situation;
}

/** An alarm may change the crew's odds. */
function factsIn(scenario: Scenario): Test[] {
  const { objectives } = scenario;
  const { places, tasks } = heistIn(scenario);
  const ways = objectives.flatMap(waysTo);
  const devices = uniq(compact(places.flatMap(({ barredBy, watchedBy }) => [barredBy, watchedBy])));
  const conditions = [...objectives, ...ways, ...tasks]
    .flatMap(({ needs }) => simpleParts(needs))
    .filter(({ done }) => !done);
  return [
    (rules, world) => rules.heist?.alarm.isOn(world) ?? false,
    (_, world) => hackersAreOut(world),
    ...uniqBy(conditions, (condition) => JSON.stringify(condition)).map(testOf),
    ...factsOf(objectives, ({ state }, _, place) => state.done.includes(place)),
    ...factsOf(
      ways.filter((way) => way.do !== 'finish'),
      isAchieved,
    ),
    ...factsOf(
      places.filter(({ secret }) => secret),
      isKnownPlace,
    ),
    ...factsOf(devices, (world, device) => inTheWay(world, device) !== undefined),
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
