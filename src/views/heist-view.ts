import { memoize } from 'es-toolkit';
import { isFinished, roundsLeft } from '../heist/actions/tasks.js';
import { needsHackers } from '../heist/autopilot/hacker.js';
import { filledOf, isKnownClock } from '../heist/clocks.js';
import { holds, isTicking } from '../heist/conditions.js';
import { crewOf, hasActed, type Member } from '../heist/member.js';
import { inTheWay, placeOf } from '../heist/places.js';
import { deviceState } from '../kit/assets.js';
import { briefing } from '../kit/briefing.js';
import { isOver } from '../kit/objectives.js';
import { isKnownPlace } from '../kit/plan.js';
import type { RuleSet } from '../kit/rule-set.js';
import { isStandingBy } from '../kit/waiting.js';
import { type Clock, CREW_SKILLS, heistIn, type Place, type Task } from '../model/heist.js';
import { thingOf } from '../model/network.js';
import type { Device } from '../model/scenario.js';
import type { World } from '../model/state.js';
import { controls, type Named, type Seat } from '../model/vocabulary.js';
import { counted, inQuotes } from '../model/words.js';
import { type Run, storedWorld } from '../run/run.js';
import { partOf } from './parts.js';
import { type RoundView, roundView } from './round-view.js';
import { errandsAt, planAt } from './run-plan.js';

/** The physical half of a run. Seats differ only in the round, their `part` and what is `undiscovered`. */
export interface HeistView extends RoundView {
  readonly places: readonly PlaceView[];
  readonly crew: readonly MemberView[];
  readonly clocks: readonly ClockView[];
  /** Those that can be done or have been, and for the GM the rest. */
  readonly tasks: readonly TaskView[];
  /** What the job needs of the hackers now. */
  readonly errands: readonly string[];
  /** The job will need a hacker again, though perhaps not yet. */
  readonly needsHackers: boolean;
  /** The names of the hackers who wait for the crew by a standing order. They may act, but no round waits for them. */
  readonly standingBy?: readonly string[];
  /** What the plan asks of this crew member, or what this hacker is waiting for. */
  readonly part?: string;
}

export interface PlaceView extends Named {
  /** The places that it is entered from. Its devices stand on the way to each. */
  readonly from: readonly string[];
  readonly description?: string;
  readonly barredBy?: ObstacleView;
  readonly watchedBy?: ObstacleView;
  readonly undiscovered: boolean;
}

export interface ObstacleView extends Named {
  readonly kind: string;
  readonly state: string;
  readonly inTheWay: boolean;
}

export interface MemberView extends Named {
  readonly seat: Seat;
  /** The id of a place. */
  readonly at?: string;
  readonly skills: readonly { readonly id: string; readonly label: string; readonly value: string }[];
  /** A person plays them, and not the autopilot. */
  readonly seated: boolean;
  /** In this round. One who is `busy` has a standing order, and one who has `chosen` waits for a prompt to be answered. */
  readonly status: 'choosing' | 'busy' | 'chosen' | 'acted';
  /** Their standing order, in words. */
  readonly order?: string;
  /** For the seats that may change it. */
  readonly realDice?: boolean;
}

export interface ClockView extends Named {
  readonly segments: number;
  readonly filled: number;
  readonly ticksByRound: boolean;
  readonly undiscovered: boolean;
}

export interface TaskView extends Named, Pick<Task, 'by' | 'at' | 'description'> {
  readonly done: boolean;
  readonly roundsLeft: number;
  readonly undiscovered: boolean;
}

/** Nothing for a run without a crew, places, tasks or clocks. */
export function heistViews(run: Run): (seat: Seat) => HeistView | undefined {
  const { rules } = run;
  const world = storedWorld(run);
  const { crew, places, tasks, clocks } = heistIn(world.scenario);
  if (crew.length + places.length + tasks.length + clocks.length === 0) return () => undefined;
  const plan = isOver(world) ? [] : planAt(run);
  const errands = isOver(world) ? [] : errandsAt(run).map((goal) => briefing(rules, world.scenario, goal));
  const members = crewOf(rules, world);
  const waiting = world.scenario.hackers.filter(({ id }) => isStandingBy(world, id)).map(({ name }) => name);
  const knownPlaces = places.filter((place) => isKnownPlace(world, place)).map(({ id }) => id);
  const isKnownTask = (task: Task): boolean =>
    isFinished(world, task) ||
    (holds(rules, world, task.needs) &&
      (task.by === 'hacker' ? isFound(world, task.at) : !task.at || knownPlaces.includes(task.at)));

  const memberViews = members.map((member) => memberViewsOf(run, member));
  const clockViews = clocks.map((clock) => clockView(rules, world, clock));
  const taskViews = tasks.map((task) => taskView(world, task, isKnownTask(task)));
  const siteFor = memoize((isGm: boolean) => {
    const isSeen = ({ undiscovered }: { undiscovered: boolean }): boolean => isGm || !undiscovered;
    return {
      places: places.map((place) => placeView(world, place, isGm, knownPlaces)).filter(isSeen),
      clocks: clockViews.filter(isSeen),
      tasks: taskViews.filter(isSeen),
    };
  });

  return (seat) => {
    const site = siteFor(seat === 'gm');
    const view: HeistView = {
      places: site.places,
      crew: memberViews.map((viewFor) => viewFor(seat)),
      clocks: site.clocks,
      tasks: site.tasks,
      ...roundView(run, seat),
      errands,
      needsHackers: needsHackers(plan),
      standingBy: waiting.length > 0 ? waiting : undefined,
      part: partOf(seat, { world, plan, errands, members, isKnownTask }),
    };
    // That there is a view at all would give away a secret clock.
    return [view.crew, view.places, view.tasks, view.clocks].some(({ length }) => length > 0) ? view : undefined;
  };
}

/** What a hacker is asked before leaving a crew that cannot finish without them. */
export function warningIfNeeded(run: Run): string | undefined {
  const isNeeded = heistIn(run.scenario).crew.length > 0 && needsHackers(planAt(run));
  return isNeeded ? 'The crew still needs a hacker inside, and there is no coming back.' : undefined;
}

function isFound({ state }: World, node: string | undefined): boolean {
  return node === undefined || state.hackers.some(({ known }) => known.nodes.includes(node));
}

function clockView(rules: RuleSet, world: World, clock: Clock): ClockView {
  const { id, name, segments } = clock;
  const filled = filledOf(world, clock);
  return {
    id,
    name,
    segments,
    filled,
    ticksByRound: isTicking(rules, world, clock),
    undiscovered: !isKnownClock(world, clock),
  };
}

function taskView(world: World, task: Task, isKnown: boolean): TaskView {
  const { id, name, by, at, description } = task;
  const done = isFinished(world, task);
  return { id, name, by, at, description, done, roundsLeft: roundsLeft(world, task), undiscovered: !isKnown };
}

function placeView(world: World, place: Place, isGm: boolean, known: readonly string[]): PlaceView {
  const { id, name, from, description, barredBy, watchedBy } = place;
  return {
    id,
    name,
    from: from.filter((other) => isGm || known.includes(other)),
    description: isGm || world.state.heist?.reached.includes(id) ? description : undefined,
    barredBy: obstacleView(world, barredBy),
    watchedBy: obstacleView(world, watchedBy),
    undiscovered: !known.includes(id),
  };
}

function obstacleView(world: World, id: string | undefined): ObstacleView | undefined {
  if (id === undefined) return undefined;
  const { name, kind } = thingOf(world.scenario.nodes, id) as Device;
  return { id, name, kind, state: deviceState(world, id), inTheWay: inTheWay(world, id) !== undefined };
}

function memberViewsOf({ seated = [], queued = [], realDice }: Run, member: Member): (seat: Seat) => MemberView {
  const { game, actor, sheet, now } = member;
  const order = orderOf(member);
  const hasChosen = queued.some((waiting) => waiting.actor === actor);
  const view: MemberView = {
    id: sheet.id,
    name: sheet.name,
    seat: actor as Seat,
    at: now.at,
    skills: CREW_SKILLS.map((id) => ({ id, label: game.crew.names[id], value: game.crew.written(sheet.skills[id]) })),
    seated: seated.includes(actor),
    status: hasActed(member) ? 'acted' : hasChosen ? 'chosen' : order ? 'busy' : 'choosing',
    order,
  };
  return (seat) => (controls(seat, actor) ? { realDice: realDice.includes(actor), ...view } : view);
}

function orderOf(member: Member): string | undefined {
  const { waiting, heading, working } = member.now;
  if (isStandingBy(member, member.actor)) return 'Standing by';
  if (heading) return `Walking to ${placeOf(member, heading).name}`;
  if (waiting) return `Waiting for the way to ${placeOf(member, waiting.place).name}`;
  const task = heistIn(member.scenario).tasks.find(({ id }) => id === working);
  return task && `Working on ${inQuotes(task.name)}, with ${counted(roundsLeft(member, task), 'round')} to go`;
}
