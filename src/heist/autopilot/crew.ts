import { maxBy, once, sortBy } from 'es-toolkit';
import { firstOpen } from '../../kit/offers.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { compiled } from '../../model/compiled.js';
import { CREW_SKILLS, type CrewSkill } from '../../model/heist.js';
import type { Move } from '../../model/vocabulary.js';
import { oddsOf } from '../../referees/odds.js';
import { actionsFor } from '../actions/index.js';
import { assistCheck, assistsOn, assistTarget, WATCH } from '../actions/supporting.js';
import { isOnOffer, TASK, taskCheck } from '../actions/tasks.js';
import type { Member } from '../member.js';
import { errandsIn, needsHackers } from './hacker.js';
import { type Plan, planOf, type Trip, tripsIn } from './plan.js';
import { firstMoveOn, isClear, routesFrom } from './routes.js';
import { isWorthTrying, sideTasksIn } from './side-tasks.js';

/** In places. */
const FURTHEST_SIDE_TRIP = 2;

/** From best to worst. The last is always open. */
export function* crewMoves(rules: RuleSet, member: Member): Generator<Move> {
  const plan = planOf(rules, member);
  const kept = ownMovesFor(plan);
  const own = kept.get(member.actor) ?? [...ownMoves(rules, member, plan)];
  kept.set(member.actor, own);
  yield* own;
  yield* support(member, plan);
  if (member.now.sightings === 0) yield { action: WATCH.id };
  yield { action: 'wait' };
}

/** Whether the job itself has a move for them, as against what merely helps. */
export function isNeeded(rules: RuleSet, member: Member): boolean {
  return (
    firstOpen(actionsFor(rules, member, member.actor), member, member.actor, partIn(planOf(rules, member), member)) !==
    undefined
  );
}

/** They rest on nothing that the plan does not. */
const ownMovesFor = compiled((_: Plan) => new Map<string, readonly Move[]>());

function* ownMoves(rules: RuleSet, member: Member, plan: Plan): Generator<Move> {
  yield* partIn(plan, member);
  const trips = tripsIn(plan);
  // One who has a part to play does not wander off, and nor does anyone as the job winds up.
  const isFree = needsHackers(plan) && trips.every(({ actor }) => actor !== member.actor);
  for (const trip of sideTrips(rules, member, trips, isFree ? FURTHEST_SIDE_TRIP : 0)) yield* stepsOf(trip);
}

function* partIn(plan: Plan, { actor }: Member): Generator<Move> {
  if (plan.some(({ kind }) => kind === 'hopeless')) yield { action: 'call-off' };
  const first = tripsIn(plan).find((trip) => trip.actor === actor);
  if (first) yield* stepsOf(first);
}

function* stepsOf({ legs, task }: Pick<Trip, 'legs' | 'task'>): Generator<Move> {
  if (legs.length === 0 && task) yield { action: TASK.id, target: task.id };
  const move = firstMoveOn(legs);
  if (move) yield move;
}

/** To the tasks that would help, that nobody is sent to, and that nothing stands in the way of. The nearest is first. */
function sideTrips(
  rules: RuleSet,
  member: Member,
  trips: readonly Trip[],
  furthest: number,
): Pick<Trip, 'legs' | 'task'>[] {
  const routes = once(() => routesFrom(rules, member));
  const found = sideTasksIn(member.scenario).flatMap(({ task, helps }) => {
    if (task.by !== 'crew' || trips.some((trip) => trip.task === task)) return [];
    if (!isOnOffer(rules, member, task) || !isWorthTrying(taskCheck(member, task))) return [];
    const legs = task.at === undefined ? [] : routes().get(task.at);
    return legs && legs.length <= (helps ? furthest : 0) && legs.every(isClear) ? [{ legs, task }] : [];
  });
  return sortBy(found, [({ legs }) => legs.length]);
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
