import { events, good } from '../model/events.js';
import { namesIn } from '../model/names.js';
import { nodeOf } from '../model/network.js';
import type { Referee } from '../model/referee.js';
import type { Node, Objective, Scenario } from '../model/scenario.js';
import type { World } from '../model/state.js';
import type { Option } from '../model/vocabulary.js';

const EVENTS = events({
  done: (scenario: Scenario, objective: Objective) =>
    good(`Objective done: ${objective.text ?? targetName(scenario, objective)}.`),
});

/** Finishes each objective of this kind on this target. Once an objective is done it stays done, whatever happens to its target. */
export function accomplish({ scenario, state }: World, kind: string, target: string, referee: Referee): void {
  for (const [index, objective] of scenario.objectives.entries()) {
    if (objective.do !== kind || objective.target !== target || state.done.includes(index)) continue;
    state.done.push(index);
    referee.tell(EVENTS.done(scenario, objective), 'everyone');
  }
}

export function openObjectives({ scenario, state }: World): Objective[] {
  return scenario.objectives.filter((_, index) => !state.done.includes(index));
}

export function requiredDone({ scenario: { objectives }, state: { done } }: World): boolean {
  for (let index = 0; index < objectives.length; index++)
    if (!objectives[index]?.optional && !done.includes(index)) return false;
  return true;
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
  const node = nodeOf(nodes, objective.target);
  return objective.whereabouts === 'known' || node?.id === objective.target ? node : undefined;
}

export function targetName(scenario: Scenario, { target }: Objective): string {
  return namesIn(scenario).get(target) as string;
}

/** The warning on an action that ends a hacker's run. */
export function warningOnLeaving(world: World): string | undefined {
  return requiredDone(world) ? undefined : 'The job is not done, and there is no coming back.';
}

export function isOver(world: World): boolean {
  const { stopped, hackers } = world.state;
  if (stopped || missedDeadline(world)) return true;
  return hackers.every(({ exit }) => exit);
}

export interface ObjectiveKind extends Option {
  /** Any of `node`, `file` and `device`, and the kind of the rule set's `otherTargets`. */
  readonly targets: readonly string[];
}
