import { errandsIn, needsHackers } from '../heist/autopilot/hacker.js';
import { type Plan, type Trip, tripsIn } from '../heist/autopilot/plan.js';
import type { Member } from '../heist/member.js';
import type { Task } from '../model/heist.js';
import type { World } from '../model/state.js';
import { hackerAt, isCrew, type Seat } from '../model/vocabulary.js';
import { listed } from '../model/words.js';

interface Briefing {
  readonly world: World;
  readonly plan: Plan;
  readonly members: readonly Member[];
  /** The plan counts on tasks that the team has not been told of, which go unnamed. */
  readonly isKnownTask: (task: Task) => boolean;
}

/** One seat's share of the plan, in a line. A hacker who has errands is told those instead. */
export function partOf(seat: Seat, briefing: Briefing): string | undefined {
  const { plan } = briefing;
  if (isCrew(seat)) return crewPart(seat, briefing);
  const isWaiting = hackerAt(seat) && needsHackers(plan) && errandsIn(plan).length === 0;
  return isWaiting ? awaitedPart(briefing) : undefined;
}

function crewPart(actor: string, { world, plan, isKnownTask }: Briefing): string {
  const trip = tripsIn(plan).find((each) => each.actor === actor);
  if (!trip) return 'Help where you can.';
  const [passing] = trip.legs[0]?.passings ?? [];
  if (passing && !passing.move) {
    const hackers = world.scenario.hackers.map(({ name }) => name);
    return `Let ${listed(hackers, 'or')} deal with ${passing.device.name} first.`;
  }
  const [task, place] = [trip.task && isKnownTask(trip.task) ? trip.task : undefined, destinationOf(trip)];
  if (place) return task ? `Get to ${place}, for “${task.name}”.` : `Get to ${place}.`;
  if (task) return `${task.name}.`;
  return trip.task ? 'Stay here. There will be work for you.' : 'Stay here until the job is done.';
}

function awaitedPart({ plan, members, isKnownTask }: Briefing): string | undefined {
  const [trip] = tripsIn(plan);
  const member = members.find(({ actor }) => actor === trip?.actor);
  if (!trip || !member) return undefined;
  const { name } = member.sheet;
  const place = destinationOf(trip);
  if (place) return `${name} has to get to ${place} first.`;
  return trip.task && isKnownTask(trip.task) ? `${name} has to finish “${trip.task.name}” first.` : undefined;
}

function destinationOf({ legs }: Trip): string | undefined {
  return legs.at(-1)?.way.to.name;
}
