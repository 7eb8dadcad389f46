import { minBy, takeWhile } from 'es-toolkit';
import { hackersAreOut } from '../../kit/objectives.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { compiled } from '../../model/compiled.js';
import { KeyTree } from '../../model/key-tree.js';
import type { Objective } from '../../model/objective.js';
import type { Device, Scenario } from '../../model/scenario.js';
import type { Move } from '../../model/vocabulary.js';
import { oddsOf } from '../../referees/odds.js';
import { openingCheck, sneakCheck, WALK } from '../actions/moving.js';
import type { Member } from '../member.js';
import { barOf, knownWaysFrom, type Way, watcherOf } from '../places.js';
import { branchFor, buildingFacts } from './facts.js';
import { goalsToClear, isWithinReach } from './reach.js';

/** How one device is got past: by a move of the crew's, by a hacker's errand, or by neither as things stand. */
export interface Passing {
  readonly device: Device;
  readonly move?: Move;
  readonly errand?: Objective;
  readonly cost: number;
}

export interface Leg {
  readonly way: Way;
  /** What bars it comes before what watches it. */
  readonly passings: readonly Passing[];
}

/** In rounds, roughly. */
const COSTS = { errand: 3, alarm: 8, seen: 24, outOfReach: 12, hopeless: 40 };

/** The cheapest way to each place that the known plan leads to. It is empty for where the member stands. */
type Routes = ReadonlyMap<string | undefined, readonly Leg[]>;

const MOST_KEPT = 5000;

const keptFor = compiled((scenario: Scenario) => ({
  facts: buildingFacts(scenario),
  routes: new KeyTree<Routes>(),
  count: 0,
}));

/** Kept apart from the plans, since one member's routes hold wherever the others stand. */
export function routesFrom(rules: RuleSet, member: Member): Routes {
  const kept = keptFor(member.scenario);
  if (kept.count >= MOST_KEPT) Object.assign(kept, { routes: new KeyTree(), count: 0 });
  const situation = branchFor(kept.routes.at(member.actor).at(member.now.at), kept.facts, rules, member);
  if (!situation.value) kept.count++;
  situation.value ??= workOutRoutes(rules, member);
  return situation.value;
}

function workOutRoutes(rules: RuleSet, member: Member): Routes {
  const routes = new Map<string | undefined, readonly Leg[]>();
  const open = new Map([[member.now.at, { cost: 0, legs: [] as readonly Leg[] }]]);
  while (open.size > 0) {
    const [at, best] = minBy([...open], ([, { cost }]) => cost) as [string, { cost: number; legs: readonly Leg[] }];
    open.delete(at);
    routes.set(at, best.legs);
    for (const way of knownWaysFrom(member, at)) {
      if (routes.has(way.to.id)) continue;
      const leg = { way, passings: passingsOn(rules, member, way) };
      const cost = best.cost + costOf([leg]);
      const earlier = open.get(way.to.id);
      if (!earlier || cost < earlier.cost) open.set(way.to.id, { cost, legs: [...best.legs, leg] });
    }
  }
  return routes;
}

/** Nothing, while a hacker is to clear the way. */
export function firstMoveOn(legs: readonly Leg[]): Move | undefined {
  const clear = takeWhile(legs, isClear);
  const end = clear.at(-1)?.way.to.id;
  return end ? { action: clear.length > 1 ? WALK.id : 'go', target: end } : legs[0]?.passings[0]?.move;
}

export function isClear({ passings }: Leg): boolean {
  return passings.length === 0;
}

export function costOf(legs: readonly Leg[]): number {
  return legs.reduce((sum, { passings }) => passings.reduce((more, { cost }) => more + cost, sum + 1), 0);
}

function passingsOn(rules: RuleSet, member: Member, way: Way): Passing[] {
  const passings: Passing[] = [];
  const bar = barOf(member, way);
  const camera = watcherOf(member, way);
  const cheaper = (own: Passing | undefined, hacked: Passing): Passing =>
    own && own.cost < hacked.cost ? own : hacked;
  if (bar) passings.push(cheaper(byHand(member, way, bar), byHacker(rules, member, bar)));
  if (camera) passings.push(cheaper(byStealth(member, way, camera), byHacker(rules, member, camera)));
  return passings;
}

function byHacker(rules: RuleSet, member: Member, device: Device): Passing {
  if (hackersAreOut(member)) return { device, cost: COSTS.hopeless };
  const errand = goalsToClear(rules, device).find((goal) => isWithinReach(rules, member.scenario, goal));
  return { device, errand, cost: errand ? COSTS.errand : COSTS.outOfReach };
}

function byHand(member: Member, way: Way, device: Device): Passing | undefined {
  if (way.inner.difficulty === 'impossible') return undefined;
  const tries = (['tinker', 'force'] as const).map((action) => {
    const chance = oddsOf(openingCheck(member, way, action)).probability;
    const alarms = (1 - chance) / chance + Number(action === 'force');
    return { device, move: { action, target: way.to.id }, cost: 1 / chance + alarms * COSTS.alarm };
  });
  return minBy(tries, ({ cost }) => cost);
}

function byStealth(member: Member, way: Way, device: Device): Passing {
  const risk = 1 - oddsOf(sneakCheck(member, way)).probability;
  return { device, move: { action: 'go', target: way.to.id }, cost: risk * COSTS.seen };
}
