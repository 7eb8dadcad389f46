import { TASK } from '../heist/actions/tasks.js';
import { needsHackers } from '../heist/autopilot/hacker.js';
import { planOf, tripsIn } from '../heist/autopilot/plan.js';
import { goalOf } from '../heist/autopilot/reach.js';
import { firstMoveOn } from '../heist/autopilot/routes.js';
import { nextTurn } from '../heist/turns.js';
import { isHacker } from '../kit/character.js';
import { withHelps } from '../kit/helps.js';
import { briefedNode, openObjectives, requiredDone, waysTo } from '../kit/objectives.js';
import { firstOpen, moveOf, type Offer } from '../kit/offers.js';
import type { RuleSet } from '../kit/rule-set.js';
import { WAIT_FOR_CREW } from '../kit/waiting.js';
import { nodeOf } from '../model/network.js';
import type { Objective } from '../model/objective.js';
import type { World } from '../model/state.js';
import { isCrew, type Move } from '../model/vocabulary.js';
import { toldErrands } from './run-plan.js';
import type { ActionView } from './view.js';

type Marks = Pick<ActionView, 'objective' | 'optional' | 'lead'>;

/** Marks the offers that do what the job needs, and those that lead there. `world` is without its helps. */
export function marksAmong(
  rules: RuleSet,
  world: World,
  actor: string,
  offers: readonly Offer[],
): (offer: Offer) => Marks {
  const plan = world.state.heist && planOf(rules, world);
  const planned = (plan ?? []).flatMap((need) =>
    need.kind !== 'hopeless' && need.task ? [goalOf('finish', need.task.id)] : [],
  );
  const tasks = plan ? [...planned, ...tasksWanted(world)] : [];
  if (isCrew(actor)) {
    const next = firstMoveOn(tripsIn(plan ?? []).find((trip) => trip.actor === actor)?.legs ?? []);
    return (offer) => marksFor(offer, tasks, next !== undefined && makes(offer, next));
  }
  if (isHacker(world, actor) && rules.mustLeave?.(world, actor))
    return (offer) => marksFor(offer, [], Boolean(rules.exits?.includes(offer.action.id)));
  const wanted = [
    ...(plan ? toldErrands(rules, world, plan).filter((goal) => goal.do !== 'finish') : []),
    ...openObjectives(world),
  ];
  const isDone = plan ? !needsHackers(plan) : requiredDone(world);
  const isOnlyToLeave = isDone && world.scenario.objectives.length > 0;
  const isLead = leadsAmong(rules, withHelps(world), actor, offers, wanted, isOnlyToLeave);
  const goals = [...tasks, ...wanted];
  const hasTimeToSpare = isDone || wanted.every(({ optional }) => optional);
  return (offer) => {
    const isWaiting = hasTimeToSpare && !isDone && offer.action.id === WAIT_FOR_CREW.id;
    const marks = marksFor(offer, goals, isWaiting || isLead(offer));
    return marks.optional ? { ...marks, lead: hasTimeToSpare } : marks;
  };
}

/** The tasks that would finish an objective, whether or not the plan goes that way. */
function tasksWanted({ scenario, state }: World): Objective[] {
  const open = scenario.objectives.filter((_, index) => !state.done.includes(index));
  return open.flatMap(waysTo).filter((way) => way.do === 'finish');
}

function marksFor(offer: Offer, goals: readonly Objective[], lead: boolean): Marks {
  const finished = goals.filter((goal) => finishes(offer, goal));
  const objective = finished.length > 0;
  return { objective, optional: (objective && finished.every(({ optional }) => optional)) || undefined, lead };
}

function makes({ action, target }: Offer, move: Move): boolean {
  return move.action === action.id && move.target === target?.id;
}

function finishes({ action, target }: Offer, goal: Objective): boolean {
  return goal.do === (action.id === TASK.id ? 'finish' : action.id) && goal.target === target?.id;
}

/** A lead is the move that would make itself, a way out of a finished job, or a step toward an objective out of reach. */
function leadsAmong(
  rules: RuleSet,
  world: World,
  actor: string,
  offers: readonly Offer[],
  wanted: readonly Objective[],
  isDone: boolean,
): (offer: Offer) => boolean {
  const { scenario } = world;
  const firstOf = (moves: Iterable<Move>): ((offer: Offer) => boolean) => {
    const next = firstOpen(rules.actions, world, actor, moves);
    return (offer) => next !== undefined && makes(offer, moveOf(next));
  };
  const { move: usual } = nextTurn(rules, world);
  if (usual) return (offer) => makes(offer, usual);
  if (isDone && rules.wayOut && isHacker(world, actor)) return firstOf(rules.wayOut(world, actor));
  if (isDone) return ({ action }) => Boolean(rules.exits?.includes(action.id));
  if (rules.leads && isHacker(world, actor)) return firstOf(rules.leads(world, actor, wanted));
  const open = offers.filter(({ action, closed }) => !action.forGm && !closed);
  const sought = wanted
    .filter((goal) => !goal.optional && !open.some((offer) => finishes(offer, goal)))
    .flatMap((goal) => briefedNode(scenario.nodes, goal) ?? []);
  return ({ action, target }) =>
    rules.approaches.includes(action.id) && sought.some((node) => node === nodeOf(scenario.nodes, target?.id ?? ''));
}
