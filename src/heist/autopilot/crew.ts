import { maxBy, once } from 'es-toolkit';
import type { RuleSet } from '../../kit/rule-set.js';
import { compiled } from '../../model/compiled.js';
import { CREW_SKILLS, type CrewSkill, heistIn, type Task } from '../../model/heist.js';
import type { Move } from '../../model/vocabulary.js';
import { oddsOf } from '../../referees/odds.js';
import { assistCheck, assistsOn, assistTarget } from '../actions/supporting.js';
import { isOnOffer, TASK, taskCheck } from '../actions/tasks.js';
import type { Member } from '../member.js';
import { errandsIn } from './hacker.js';
import { type Plan, planOf, type Trip, tripsIn } from './plan.js';
import { firstMoveOn, type Leg, routesFrom } from './routes.js';

/** A task that the job can do without is tried only at these odds or better, and this many places away at most. */
const SIDE_TASK = { chance: 0.6, distance: 2 };

/** From best to worst. The last is always open. */
export function* crewMoves(rules: RuleSet, member: Member): Generator<Move> {
  const plan = planOf(rules, member);
  const kept = ownMovesFor(plan);
  const own = kept.get(member.actor) ?? [...ownMoves(rules, member, plan)];
  kept.set(member.actor, own);
  yield* own;
  yield* support(member, plan);
  yield { action: 'wait' };
}

/** They rest on nothing that the plan does not. */
const ownMovesFor = compiled((_: Plan) => new Map<string, readonly Move[]>());

function* ownMoves(rules: RuleSet, member: Member, plan: Plan): Generator<Move> {
  if (plan.some(({ kind }) => kind === 'hopeless')) yield { action: 'call-off' };
  const trips = tripsIn(plan);
  const own = trips.filter(({ actor }) => actor === member.actor);
  // Whoever is on the way out has no time for anything else.
  const side = own.every(({ task }) => task) ? sideTrips(rules, member, trips) : [];
  const [first] = own;
  if (first) yield* stepsOf(first);
  for (const trip of side) if (!first || trip.legs.length === 0) yield* stepsOf(trip);
}

function* stepsOf({ legs: [leg], task }: Pick<Trip, 'legs' | 'task'>): Generator<Move> {
  if (!leg && task) yield { action: TASK.id, target: task.id };
  const move = leg && firstMoveOn(leg);
  if (move) yield move;
}

/** To the tasks that would help, that nobody is sent to, and that nothing stands in the way of. */
function sideTrips(rules: RuleSet, member: Member, trips: readonly Trip[]): Pick<Trip, 'legs' | 'task'>[] {
  const routes = once(() => routesFrom(rules, member));
  return heistIn(member.scenario).tasks.flatMap((task) => {
    if (task.by !== 'crew' || !helps(task) || trips.some((trip) => trip.task === task)) return [];
    const attempt = taskCheck(member, task);
    if (!isOnOffer(rules, member, task) || (attempt && oddsOf(attempt).probability < SIDE_TASK.chance)) return [];
    const legs = task.at === undefined ? [] : routes().get(task.at);
    return legs && legs.length <= SIDE_TASK.distance && legs.every(isClear) ? [{ legs, task }] : [];
  });
}

function isClear({ passings }: Leg): boolean {
  return passings.length === 0;
}

function helps({ success }: Task): boolean {
  return success.some(({ modifier, alarm, by = 1 }) => (modifier?.value ?? 0) > 0 || alarm === 'down' || by < 0);
}

function* support(member: Member, plan: Plan): Generator<Move> {
  if (errandsIn(plan).length === 0 && plan.some(({ kind }) => kind === 'trip')) return;
  for (const { id } of member.state.hackers)
    if (assistsOn(member, id).length === 0)
      yield { action: 'assist', target: assistTarget(id, bestSkillOf(member, plan)) };
  if (!member.game.alarm.isOn(member)) return;
  for (const { id } of member.game.people(member)) yield { action: 'distract', target: id };
}

const bestSkillsFor = compiled((_: Plan) => new Map<string, CrewSkill>());

function bestSkillOf(member: Member, plan: Plan): CrewSkill {
  const kept = bestSkillsFor(plan);
  const chanceOf = (skill: CrewSkill): number => oddsOf(assistCheck(member, skill)).probability;
  const best = kept.get(member.actor) ?? (maxBy(CREW_SKILLS, chanceOf) as CrewSkill);
  kept.set(member.actor, best);
  return best;
}
