import { isFinished, taskCheck } from '../heist/actions/tasks.js';
import { needsHackers } from '../heist/autopilot/hacker.js';
import { type Plan, type Trip, tripsIn } from '../heist/autopilot/plan.js';
import { isWorthTrying } from '../heist/autopilot/side-tasks.js';
import type { Member } from '../heist/member.js';
import { clearWalksFrom } from '../heist/walks.js';
import { hackersAreOut, requiredDone } from '../kit/objectives.js';
import { heistIn, type Task } from '../model/heist.js';
import type { World } from '../model/state.js';
import { hackerAt, type Seat } from '../model/vocabulary.js';
import { endingQuote, listed } from '../model/words.js';

interface Briefing {
  readonly world: World;
  readonly plan: Plan;
  readonly errands: readonly string[];
  readonly members: readonly Member[];
  /** The plan counts on tasks that the team has not been told of, which go unnamed. */
  readonly isKnownTask: (task: Task) => boolean;
}

const HELP = 'Help where you can.';

/** One seat's share of the plan, in a line. A hacker who has errands is told those instead. */
export function partOf(seat: Seat, briefing: Briefing): string | undefined {
  const { plan, errands, members } = briefing;
  const member = members.find(({ actor }) => actor === seat);
  if (member) return crewPart(member, briefing);
  const isWaiting = hackerAt(seat) && needsHackers(plan) && errands.length === 0;
  return isWaiting ? awaitedPart(briefing) : undefined;
}

function crewPart(member: Member, briefing: Briefing): string {
  const { world, plan, isKnownTask } = briefing;
  if (hackersAreOut(world) && plan.some(({ kind }) => kind === 'hopeless'))
    return 'The plan has no way left. Improvise, or call the job off.';
  const trip = tripsIn(plan).find(({ actor }) => actor === member.actor);
  if (!trip) return freePart(member, briefing);
  const [passing] = trip.legs[0]?.passings ?? [];
  if (passing && !passing.move) {
    const hackers = world.scenario.hackers.map(({ name }) => name);
    return `Let ${listed(hackers, 'or')} deal with ${passing.device.name} first.`;
  }
  const [task, place] = [trip.task && isKnownTask(trip.task) ? trip.task : undefined, destinationOf(trip)];
  if (place) return task ? `Get to ${place}, for ${endingQuote(task.name)}` : `Get to ${place}.`;
  if (task) return `${task.name}.`;
  return trip.task ? 'Stay here. There will be work for you.' : 'Stay here until the job is done.';
}

/** The actions show only what can be done here, so one who has nothing to try is told of the nearest task elsewhere. */
function freePart(member: Member, { world, plan, isKnownTask }: Briefing): string {
  const { objectives } = world.scenario;
  if (objectives.some(({ optional }) => !optional) && requiredDone(world)) return 'The job is done. Cover the way out.';
  const spare = heistIn(world.scenario).tasks.filter(
    (task) =>
      task.by === 'crew' &&
      !isFinished(world, task) &&
      isKnownTask(task) &&
      !tripsIn(plan).some((trip) => trip.task === task),
  );
  for (const [place, walk] of clearWalksFrom(world, member.now.at)) {
    const task = spare.find((each) => (each.at ?? place) === place && isWorthTrying(taskCheck(member, each)));
    if (!task) continue;
    const end = walk.at(-1)?.to;
    return end ? `Help from here, or go to ${end.name} for ${endingQuote(task.name)}` : HELP;
  }
  return HELP;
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
