import type { RuleSet } from '../../kit/rule-set.js';
import { compiled } from '../../model/compiled.js';
import { KeyTree } from '../../model/key-tree.js';
import { sortFew } from '../../model/quick.js';
import type { Scenario } from '../../model/scenario.js';
import type { World } from '../../model/state.js';
import type { Test } from '../conditions.js';
import { branchFor, buildingFacts, jobFacts } from './facts.js';
import { type Need, workOutPlan } from './planner.js';

export type Plan = readonly Need[];

export type Trip = Extract<Need, { kind: 'trip' }>;

export function tripsIn(plan: Plan): Trip[] {
  return plan.filter((need) => need.kind === 'trip');
}

const MOST_KEPT = 5000;

const keptFor = compiled((scenario: Scenario) => ({
  facts: [...buildingFacts(scenario), ...jobFacts(scenario)],
  plans: new KeyTree<Plan>(),
  count: 0,
}));

/** Every player asks for it in every round, so it is kept. */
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
  let situation = branchFor(plans.at(crew.length), facts, rules, world);
  for (const { at } of crew) situation = situation.at(at);
  const finished = deeds.filter((deed) => deed.do === 'finish');
  for (const { target } of sortFew(finished, (a, b) => (a.target > b.target ? 1 : -1)))
    situation = situation.at(target);
  return situation;
}
