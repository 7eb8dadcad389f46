import { memoize, minBy, partition, sumBy } from 'es-toolkit';
import { DISABLED } from '../../kit/assets.js';
import { hackersAreOut, undoneObjectives, waysTo } from '../../kit/objectives.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { type HeistEffect, heistIn, type Task } from '../../model/heist.js';
import { nodeOf, reachable, thingOf } from '../../model/network.js';
import type { Condition, Objective } from '../../model/objective.js';
import type { Device } from '../../model/scenario.js';
import type { World } from '../../model/state.js';
import { byId } from '../../model/vocabulary.js';
import { slug } from '../../model/words.js';
import { oddsOf } from '../../referees/odds.js';
import { isFinished, taskCheck } from '../actions/tasks.js';
import { holds, isAchieved } from '../conditions.js';
import { crewOf, heistRulesOf, type Member } from '../member.js';
import { isOpening, openedBy } from '../reshaping.js';
import { goalOf, goalsToClear, isWithinReach } from './reach.js';
import { costOf, type Leg, type Passing, routesFrom } from './routes.js';

/** One thing that stands between the team and its objectives. */
export type Need =
  /** A hacker's. A goal for `later` is out of their reach until another need is met. */
  | { readonly kind: 'errand'; readonly goal?: Objective; readonly later?: Objective; readonly task?: Task }
  /** A crew member goes along these legs, and then does the task if there is one. */
  | {
      readonly kind: 'trip';
      readonly actor: string;
      readonly legs: readonly Leg[];
      readonly task?: Task;
      readonly cost: number;
    }
  | { readonly kind: 'hopeless' };

const HOPELESS: readonly Need[] = [{ kind: 'hopeless' }];

const MOST_OPENERS = 4;

/** In rounds, roughly. */
const COSTS = { errand: 3.5, hopeless: 1000, secondTrip: 2, setback: 4 };
const MOST_FAILURES = 50;

/** A hacker's task, once they are there. Their odds change from roll to roll, and a plan has to last. */
const HACKING = { easy: 1, average: 1, hard: 5, 'very-hard': 12 };

/**
 * What the required objectives still need, worked back through tasks, ways and devices, the most pressing first.
 * It reads what the team knows from casing the job: the plan of the building, and what each task would open.
 */
export function workOutPlan(rules: RuleSet, world: World): readonly Need[] {
  const planner = new Planner(rules, world);
  return undoneObjectives(world).reduce<readonly Need[]>((plan, objective) => planner.objective(plan, objective), []);
}

/** Each method gives the plan so far with what one more thing needs. */
class Planner {
  readonly #crew: readonly Member[];
  readonly #tasks: readonly Task[];
  readonly #routesOf = memoize((member: Member) => routesFrom(this.rules, member));
  /** The tasks whose needs are being worked out, which cannot be a way to themselves. */
  readonly #underWay = new Set<Task>();
  /** Alternatives within alternatives could multiply without end. */
  #tasksLeft = 200;
  /** The nodes that may yet be read, to see what a task opens. Past that, a likely task is taken on trust. */
  #nodesLeft = 3000;

  constructor(
    private readonly rules: RuleSet,
    private readonly world: World,
  ) {
    this.#crew = crewOf(rules, world);
    this.#tasks = heistIn(world.scenario).tasks.filter((task) => !isFinished(world, task));
  }

  objective(plan: readonly Need[], objective: Objective): readonly Need[] {
    const prepared = this.#condition(plan, objective.needs);
    const isReady = holds(this.rules, this.world, objective.needs);
    return cheapest(prepared, waysTo(objective), (way) => {
      const before = objective.any ? this.#condition(prepared, way.needs) : prepared;
      if (way.do === 'reach')
        return isReady && holds(this.rules, this.world, way.needs) ? this.#gather(before, way.target) : before;
      if (isAchieved(this.world, way)) return before;
      return way.do === 'finish' ? this.#task(before, byId(this.#tasks, way.target)) : this.#errand(before, [way]);
    });
  }

  /** Whatever else a condition asks for comes with time, or not by choice. */
  #condition(plan: readonly Need[], condition: Condition | undefined): readonly Need[] {
    const { rules, world } = this;
    if (!condition || holds(rules, world, condition)) return plan;
    const { done, read, entered, device, is = '', reached, all = [], any } = condition;
    const lacks = (part: Condition): boolean => !holds(rules, world, part);
    let more = all.reduce((soFar, part) => this.#condition(soFar, part), plan);
    if (any && lacks({ any })) more = cheapest(more, any, (part) => this.#condition(more, part));
    if (done && lacks({ done })) more = this.#task(more, byId(this.#tasks, done));
    if (read && lacks({ read })) more = this.#errand(more, [goalOf(rules.preparation.objectiveFor.steal, read)]);
    if (entered && lacks({ entered })) more = this.#errand(more, [goalOf(heistRulesOf(rules).enter, entered)]);
    if (device && lacks({ device, is })) more = this.#errand(more, this.#goalsToSet(device, is), device);
    return reached && lacks({ reached }) ? this.#send(more, reached) : more;
  }

  #goalsToSet(id: string, state: string): Objective[] {
    const device = thingOf(this.world.scenario.nodes, id) as Device;
    const { work } = this.rules.preparation.objectiveFor;
    const stateAfter = (kind: string): string =>
      (kind === work ? device.whenOperated : kind === 'disable' ? DISABLED : device.whenEdited) ?? '';
    return goalsToClear(this.rules, device).filter((goal) => slug(stateAfter(goal.do)) === slug(state));
  }

  #task(plan: readonly Need[], task: Task): readonly Need[] {
    if (plan.some((need) => need.kind !== 'hopeless' && need.task === task)) return plan;
    if (this.#underWay.has(task) || this.#tasksLeft-- <= 0) return [...plan, ...HOPELESS];
    this.#underWay.add(task);
    const prepared = this.#condition(plan, task.needs);
    const planned = task.by === 'crew' ? this.#send(prepared, task.at, task) : this.#hackerTask(prepared, task);
    this.#underWay.delete(task);
    return planned;
  }

  #hackerTask(plan: readonly Need[], task: Task): readonly Need[] {
    if (hackersAreOut(this.world)) return [...plan, ...HOPELESS];
    const there = task.at ? this.#errand(plan, [goalOf(heistRulesOf(this.rules).enter, task.at)]) : plan;
    return [...there, { kind: 'errand', task }];
  }

  /** Any one of `goals` will do, and so will a task that sets `device`. */
  #errand(plan: readonly Need[], goals: readonly Objective[], device?: string): readonly Need[] {
    const { rules, world } = this;
    if (plan.some((need) => isErrandFor(need, goals))) return plan;
    const isIn = !hackersAreOut(world);
    const goal = isIn && goals.find((wanted) => isWithinReach(rules, world.scenario, wanted));
    if (goal) return [...plan, { kind: 'errand', goal }];
    const opensWith = (tasks: readonly Task[]): boolean => {
      this.#nodesLeft -= world.scenario.nodes.length;
      if (this.#nodesLeft < 0) return isIn;
      const opened = openedBy(
        rules,
        world.scenario,
        tasks.flatMap(({ success }) => success),
      );
      return isIn && goals.some((wanted) => isWithinReach(rules, opened, wanted));
    };
    const later: Need = { kind: 'errand', later: goals[0] };
    const setters = this.#tasks.filter(({ success }) => device && success.some(({ set }) => set === device));
    const openers = this.#tasks.filter(({ success }) => success.some(isOpening));
    const ways = [
      ...setters.map((task) => () => this.#task(plan, task)),
      ...likeliest(openers, world, goals)
        .filter((task) => opensWith([task]))
        .map((task) => () => [...this.#task(plan, task), later]),
    ];
    if (ways.length > 0 || !opensWith(openers)) return cheapest(plan, ways, (way) => way());
    return [...openers.reduce((soFar, task) => this.#task(soFar, task), plan), later];
  }

  /** Sends whoever is best placed and best at it. */
  #send(plan: readonly Need[], place: string | undefined, task?: Task): readonly Need[] {
    const offers = this.#crew.flatMap((member) => {
      const legs = place === undefined ? [] : this.#routesOf(member).get(place);
      if (!legs) return [];
      const trips = plan.filter((need) => need.kind === 'trip' && need.actor === member.actor).length;
      return [{ member, legs, cost: costOfTrip(member, legs, task) + trips * COSTS.secondTrip }];
    });
    const best = minBy(offers, ({ cost }) => cost);
    return best ? this.#trip(plan, best.member, best.legs, task) : this.#findMore(plan);
  }

  #gather(plan: readonly Need[], place: string): readonly Need[] {
    if (this.#crew.length === 0) return [...plan, ...HOPELESS];
    return this.#crew.reduce((soFar, member) => {
      const legs = this.#routesOf(member).get(place);
      return legs ? this.#trip(soFar, member, legs) : this.#findMore(soFar);
    }, plan);
  }

  #trip(plan: readonly Need[], member: Member, legs: readonly Leg[], task?: Task): readonly Need[] {
    const cleared = legs
      .flatMap(({ passings }) => passings)
      .reduce((soFar, passing) => this.#clear(soFar, passing), plan);
    return [...cleared, { kind: 'trip', actor: member.actor, legs, task, cost: costOfTrip(member, legs, task) }];
  }

  #clear(plan: readonly Need[], { device, move, errand }: Passing): readonly Need[] {
    if (move) return plan;
    return this.#errand(plan, errand ? [errand] : goalsToClear(this.rules, device), device.id);
  }

  /** No known way leads there, so the crew does whatever would reveal something. */
  #findMore(plan: readonly Need[]): readonly Need[] {
    const revealers = this.#tasks.filter(({ success }) => success.some(({ reveal }) => reveal));
    return cheapest(plan, revealers, (task) => this.#task(plan, task));
  }
}

/** An errand that several needs share is run once, and so costs once. */
function isErrandFor(need: Need, goals: readonly Objective[]): boolean {
  const planned = need.kind === 'errand' ? (need.goal ?? need.later) : undefined;
  return goals.some((goal) => goal.do === planned?.do && goal.target === planned.target);
}

/** Trying a task reads the whole network again, so only a few are tried: first those that open the goals' own part. */
function likeliest(
  openers: readonly Task[],
  { scenario: { nodes } }: World,
  goals: readonly Objective[],
): readonly Task[] {
  if (openers.length <= MOST_OPENERS) return openers;
  const homes = goals.flatMap(({ target }) => nodeOf(nodes, target) ?? []);
  const part = new Set([...reachable(nodes, homes)].map(({ id }) => id));
  const touches = ({ entry = '', link = [] }: HeistEffect): boolean => [entry, ...link].some((id) => part.has(id));
  return partition(openers, ({ success }) => success.some(touches))
    .flat()
    .slice(0, MOST_OPENERS);
}

function cheapest<Way>(
  plan: readonly Need[],
  ways: readonly Way[],
  planFor: (way: Way) => readonly Need[],
): readonly Need[] {
  return minBy(ways.map(planFor), (needs) => sumBy(needs, costOfNeed)) ?? [...plan, ...HOPELESS];
}

function costOfNeed(need: Need): number {
  if (need.kind === 'trip') return need.cost;
  return need.kind === 'errand' && need.task
    ? HACKING[need.task.skill ? need.task.difficulty : 'easy']
    : COSTS[need.kind];
}

/** What a failure brings is the GM's secret, so each counts alike. However poor its odds, a task beats a hopeless one. */
function costOfTrip(member: Member, legs: readonly Leg[], task: Task | undefined): number {
  if (!task) return costOf(legs);
  const attempt = taskCheck(member, task);
  const failures = attempt ? Math.min(MOST_FAILURES, 1 / oddsOf(attempt).probability - 1) : 0;
  return costOf(legs) + task.rounds + failures * (task.rounds + COSTS.setback);
}
