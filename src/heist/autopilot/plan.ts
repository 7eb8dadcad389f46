import { compact } from 'es-toolkit';
import { hackersAreOut, waysTo } from '../../kit/objectives.js';
import { isKnownPlace } from '../../kit/plan.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { compiled } from '../../model/compiled.js';
import { heistIn } from '../../model/heist.js';
import type { Condition } from '../../model/objective.js';
import type { Scenario } from '../../model/scenario.js';
import type { World } from '../../model/state.js';
import { isFinished } from '../actions/tasks.js';
import { holds } from '../conditions.js';
import { inTheWay } from '../places.js';
import { isAchieved } from '../settling.js';
import { type Need, workOutPlan } from './planner.js';

export type Plan = readonly Need[];

export type Trip = Extract<Need, { kind: 'trip' }>;

export function tripsIn(plan: Plan): Trip[] {
  return plan.filter((need) => need.kind === 'trip');
}

const MOST_KEPT = 5000;

const tablesFor = compiled((scenario: Scenario) => {
  const { places, tasks } = heistIn(scenario);
  const ways = scenario.objectives.flatMap(waysTo);
  return {
    plans: new Map<string, Plan>(),
    ways,
    devices: compact(places.flatMap(({ barredBy, watchedBy }) => [barredBy, watchedBy])),
    conditions: [...scenario.objectives, ...ways, ...tasks].flatMap(({ needs }) => simpleParts(needs)),
  };
});

/** Every player asks for it in every round, and runs pass through the same few situations, so it is kept by them. */
export function planOf(rules: RuleSet, world: World): Plan {
  const { plans } = tablesFor(world.scenario);
  const situation = situationOf(rules, world);
  const plan = plans.get(situation) ?? workOutPlan(rules, world);
  if (plans.size >= MOST_KEPT) plans.clear();
  plans.set(situation, plan);
  return plan;
}

/** All of the state that a plan rests on. An alarm may change the crew's odds. */
function situationOf(rules: RuleSet, world: World): string {
  const { scenario, state } = world;
  const { ways, devices, conditions } = tablesFor(scenario);
  const { places, tasks } = heistIn(scenario);
  let facts = `${state.done} ${hackersAreOut(world)} ${rules.heist?.alarm.isOn(world)} `;
  for (const way of ways) facts += Number(isAchieved(world, way));
  for (const task of tasks) facts += Number(isFinished(world, task));
  for (const place of places) facts += Number(isKnownPlace(world, place));
  for (const device of devices) facts += Number(inTheWay(world, device) !== undefined);
  for (const condition of conditions) facts += Number(holds(rules, world, condition));
  for (const { at } of state.heist?.crew ?? []) facts += ` ${at}`;
  return facts;
}

/** Conditions of one key each, which together decide this one. */
function simpleParts(condition: Condition | undefined): Condition[] {
  if (!condition) return [];
  const { all = [], any = [], not, is, ...rest } = condition;
  const own = Object.entries(rest).map(([key, value]) => ({ [key]: value, is }));
  return [...own, ...[...all, ...any, not].flatMap(simpleParts)];
}
