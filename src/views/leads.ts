import { TASK } from '../heist/actions/tasks.js';
import { errandsIn, needsHackers } from '../heist/autopilot/hacker.js';
import { tripsIn } from '../heist/autopilot/plan.js';
import { firstMoveOn } from '../heist/autopilot/routes.js';
import { nextTurn } from '../heist/turns.js';
import { briefedNode, openObjectives, requiredDone } from '../kit/objectives.js';
import type { Offer } from '../kit/offers.js';
import { nodeOf } from '../model/network.js';
import type { Objective } from '../model/objective.js';
import { isCrew, type Move } from '../model/vocabulary.js';
import { type Run, storedWorld, worldOf } from '../run/run.js';
import { planAt } from './run-plan.js';
import type { ActionView } from './view.js';

type Marks = Pick<ActionView, 'objective' | 'optional' | 'lead'>;

/** Marks the offers that do what the job needs, and those that lead there. */
export function marksAmong(run: Run, actor: string, offers: readonly Offer[]): (offer: Offer) => Marks {
  const world = storedWorld(run);
  const plan = world.state.heist && planAt(run);
  const isNeededTask = ({ action, target }: Offer): boolean =>
    action.id === TASK.id && Boolean(plan?.some((need) => need.kind !== 'hopeless' && need.task?.id === target?.id));
  if (isCrew(actor)) {
    const next = firstMoveOn(tripsIn(plan ?? []).find((trip) => trip.actor === actor)?.legs ?? []);
    return (offer) => ({ objective: isNeededTask(offer), lead: next !== undefined && makes(offer, next) });
  }
  const wanted = [...(plan ? errandsIn(plan) : []), ...openObjectives(world)];
  const isDone = plan ? !needsHackers(plan) : requiredDone(world);
  const isLead = leadsAmong(run, offers, wanted, isDone && world.scenario.objectives.length > 0);
  return (offer) => {
    const goals = wanted.filter((goal) => finishes(offer, goal));
    const isRequired = isNeededTask(offer) || goals.some(({ optional }) => !optional);
    const optional = (!isRequired && goals.length > 0) || undefined;
    return { objective: isRequired || goals.length > 0, optional, lead: isLead(offer) };
  };
}

function makes({ action, target }: Offer, move: Move): boolean {
  return move.action === action.id && move.target === target?.id;
}

function finishes({ action, target }: Offer, goal: Objective): boolean {
  return goal.do === action.id && goal.target === target?.id;
}

/** A lead is the move that would make itself, a way out of a finished job, or a step toward an objective out of reach. */
function leadsAmong(
  run: Run,
  offers: readonly Offer[],
  wanted: readonly Objective[],
  isDone: boolean,
): (offer: Offer) => boolean {
  const { rules, scenario } = run;
  const world = worldOf(run);
  const { move: usual } = nextTurn(rules, world);
  if (usual) return (offer) => makes(offer, usual);
  if (isDone) return ({ action }) => Boolean(rules.exits?.includes(action.id));
  const open = offers.filter(({ action, closed }) => !action.forGm && !closed);
  const sought = wanted
    .filter((goal) => !goal.optional && !open.some((offer) => finishes(offer, goal)))
    .flatMap((goal) => briefedNode(scenario.nodes, goal) ?? []);
  return ({ action, target }) =>
    rules.approaches.includes(action.id) && sought.some((node) => node === nodeOf(scenario.nodes, target?.id ?? ''));
}
