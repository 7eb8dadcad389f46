import { compiled } from '../model/compiled.js';
import { events, good } from '../model/events.js';
import { heistIn } from '../model/heist.js';
import { type HeistState, recordDeed } from '../model/heist-state.js';
import { namesIn } from '../model/names.js';
import { nodeOf } from '../model/network.js';
import { isHeistGoal, type Objective } from '../model/objective.js';
import { gather } from '../model/quick.js';
import type { Referee } from '../model/referee.js';
import type { Node, Scenario } from '../model/scenario.js';
import type { World } from '../model/state.js';
import { byId, type Named, type Option } from '../model/vocabulary.js';
import { listed } from '../model/words.js';

const PRIZES = ['There it is.', 'That is what the job called for.', 'It comes together.', 'Cross it off.'];
const EXTRAS = ['A little extra.', 'Nobody said no to a bonus.', 'One for the road.'];

const EVENTS = events({
  done: (scenario: Scenario, objective: Objective) => ({
    ...good(
      `Objective done: ${
        objective.text ??
        listed(
          waysTo(objective).map((way) => targetName(scenario, way)),
          'or',
        )
      }.`,
    ),
    scenes: objective.optional ? EXTRAS : PRIZES,
    highlight: 'objective',
  }),
});

/** Finishes each plain objective of this kind on this target. A heist looks at its others once the step is over. */
export function accomplish(world: World & { sheet?: Named }, kind: string, target: string, referee: Referee): void {
  const { scenario, state } = world;
  if (state.heist) recordDeed(state.heist, { round: state.round, by: world.sheet?.id, do: kind, target });
  for (const [index, objective] of scenario.objectives.entries()) {
    if (objective.do !== kind || objective.target !== target || objective.needs || objective.any) continue;
    if (!state.done.includes(index)) finishObjective(world, index, referee);
  }
}

/** Once an objective is done it stays done, whatever happens to its target. */
export function finishObjective({ scenario, state }: World, index: number, referee: Referee): void {
  state.done.push(index);
  referee.tell(EVENTS.done(scenario, scenario.objectives[index] as Objective), 'everyone');
}

/** The ways to do an objective, each as a plain one. */
export function waysTo(objective: Objective): readonly Objective[] {
  return objective.any ? alternativesTo(objective) : [objective];
}

const alternativesTo = compiled(({ any = [], optional }: Objective): readonly Objective[] =>
  any.map((way) => ({ ...way, optional })),
);

/** What the hackers could still do. */
export function openObjectives({ scenario, state }: World): Objective[] {
  const open = scenario.objectives.filter((_, index) => !state.done.includes(index));
  return state.heist ? gather(open, waysTo).filter((goal) => !isHeistGoal(goal)) : open;
}

/** Whether the objectives ask no more of the hackers. In a heist the crew may still need them. */
export function hackersAreDone(world: World): boolean {
  return openObjectives(world).every(({ optional }) => optional);
}

export function requiredDone({ scenario: { objectives }, state: { done } }: World): boolean {
  for (let index = 0; index < objectives.length; index++)
    if (!objectives[index]?.optional && !done.includes(index)) return false;
  return true;
}

/** The required ones that are not done. */
export function undoneObjectives({ scenario, state }: World): Objective[] {
  return scenario.objectives.filter(({ optional }, index) => !optional && !state.done.includes(index));
}

/** The round after which the run is lost. There is none once the job is done. */
export function lastRound(world: World): number {
  const { deadline } = world.scenario;
  return deadline === undefined || requiredDone(world) ? Number.POSITIVE_INFINITY : deadline;
}

export function missedDeadline(world: World): boolean {
  const { deadline } = world.scenario;
  return deadline !== undefined && world.state.round > deadline && !requiredDone(world);
}

/** Where the briefing says that the target is. */
export function briefedNode<Kind extends Node>(nodes: readonly Kind[], objective: Objective): Kind | undefined {
  const node = isHeistGoal(objective) ? undefined : nodeOf(nodes, objective.target);
  return objective.whereabouts === 'known' || node?.id === objective.target ? node : undefined;
}

export function targetName(scenario: Scenario, objective: Objective): string {
  if (!isHeistGoal(objective)) return namesIn(scenario).get(objective.target) as string;
  const { places, tasks } = heistIn(scenario);
  return byId<Named>(objective.do === 'reach' ? places : tasks, objective.target).name;
}

/** The warning on an action that ends a hacker's run. */
export function warningOnLeaving(world: World): string | undefined {
  if (requiredDone(world)) return undefined;
  return `${hackersAreDone(world) ? 'The crew is still at work' : 'The job is not done'}, and there is no coming back.`;
}

export function isOver(world: World): boolean {
  const { stopped, heist } = world.state;
  if (stopped || heist?.ending || missedDeadline(world)) return true;
  return hackersAreOut(world) && !(heist && crewGoesOn(world, heist));
}

export function hackersAreOut({ state }: World): boolean {
  return state.hackers.every(({ exit }) => exit);
}

/** A crew stays while there is something for it to do, until all of it gives up in one round. */
function crewGoesOn({ scenario, state }: World, { crew }: HeistState): boolean {
  if (crew.every(({ gaveUp }) => gaveUp === state.round)) return false;
  const { objectives, places = [], tasks = [] } = scenario;
  if (objectives.length === 0) return places.length + tasks.length > 0;
  const isForCrew = (goal: Objective): boolean => isHeistGoal(goal) || goal.needs !== undefined;
  return objectives.some(
    (goal, index) => !goal.optional && !state.done.includes(index) && (isForCrew(goal) || goal.any?.some(isForCrew)),
  );
}

export interface ObjectiveKind extends Option {
  /** Any of `node`, `file` and `device`, and the kind of the rule set's `otherTargets`. */
  readonly targets: readonly string[];
}
