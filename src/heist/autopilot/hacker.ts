import { memoize, sortBy, uniqBy } from 'es-toolkit';
import { characterOf } from '../../kit/character.js';
import { withHelps } from '../../kit/helps.js';
import { openObjectives } from '../../kit/objectives.js';
import { attemptOf, firstOpen } from '../../kit/offers.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { WAIT_FOR_CREW } from '../../kit/waiting.js';
import { compiled } from '../../model/compiled.js';
import { LIMITS } from '../../model/limits.js';
import type { Objective } from '../../model/objective.js';
import type { World } from '../../model/state.js';
import type { Move } from '../../model/vocabulary.js';
import { actionsFor } from '../actions/index.js';
import { TASK } from '../actions/tasks.js';
import { heistRulesOf } from '../member.js';
import { movesToward } from './goals.js';
import { type Plan, planOf, tripsIn } from './plan.js';
import { keyOf } from './reach.js';
import { isWorthTrying, sideTasksIn } from './side-tasks.js';

/** What the team needs of its hackers now. Whatever will hold up a crew member soonest comes first. */
export const errandsIn = compiled((plan: Plan): readonly Objective[] => {
  const goals = plan.flatMap((need) => (need.kind === 'errand' && need.goal) || []);
  const routes = plan.flatMap((need) => (need.kind === 'trip' ? [need.legs] : []));
  const urgencyOf = ({ target }: Objective): number => {
    const places = routes.map((legs) =>
      legs.findIndex(({ passings }) => passings.some(({ device }) => device.id === target)),
    );
    return Math.min(LIMITS.places, ...places.filter((place) => place >= 0));
  };
  return sortBy(uniqBy(goals, keyOf), [memoize(urgencyOf)]);
});

/** The move that would clear the first door or camera in the crew's way, if that is left to the hackers. */
export const wayClearingIn = compiled((plan: Plan): readonly Move[] => {
  const [first] = errandsIn(plan);
  const passings = tripsIn(plan).flatMap(({ legs }) => legs.flatMap((leg) => leg.passings));
  return first && passings.some(({ device }) => device.id === first.target)
    ? [{ action: first.do, target: first.target }]
    : [];
});

/** Whether the job will need a hacker again, and can still be done. */
export function needsHackers(plan: Plan): boolean {
  return plan.some(({ kind }) => kind === 'errand') && !plan.some(({ kind }) => kind === 'hopeless');
}

/** The game's own autopilot plays the hacker, as if the team's errands were the scenario's objectives. */
export function* neededMoves(rules: RuleSet, stage: World, hacker: string): Generator<Move> {
  const game = heistRulesOf(rules);
  const plan = planOf(rules, stage);
  const character = characterOf(withHelps(stage), hacker);
  for (const need of plan) if (need.kind === 'errand' && need.task) yield { action: TASK.id, target: need.task.id };
  const errands = errandsIn(plan).filter((goal) => goal.do !== game.enter || !isWaitingAt(goal.target));
  if (errands.length === 0 && needsHackers(plan)) yield* game.linger(character);
  const goals = errands.length > 0 ? errands : openObjectives(stage).filter(({ optional }) => optional);
  yield* movesToward(rules, stage, hacker, goals);

  function isWaitingAt(node: string): boolean {
    return plan.some((need) => need.kind === 'errand' && need.task?.at === node) && game.isAt(character, node);
  }
}

/** The same, but for a turn that would be idle: that goes to a task that helps, at odds that are known and good. */
export function* hackerMoves(rules: RuleSet, stage: World, hacker: string): Generator<Move> {
  for (const move of neededMoves(rules, stage, hacker)) {
    if (move.action === WAIT_FOR_CREW.id) yield* sideTasks(rules, withHelps(stage), hacker);
    yield move;
  }
}

function* sideTasks(rules: RuleSet, world: World, hacker: string): Generator<Move> {
  for (const { task } of sideTasksIn(world.scenario)) {
    const move = { action: TASK.id, target: task.id };
    const offer = task.by === 'hacker' && firstOpen(actionsFor(rules, world, hacker), world, hacker, [move]);
    if (offer && isWorthTrying(attemptOf(offer))) yield move;
  }
}
