import { once } from 'es-toolkit';
import { briefing } from '../kit/briefing.js';
import { isRead, objectiveOf } from '../kit/finds.js';
import { hackersAreOut, isOver, waysTo } from '../kit/objectives.js';
import type { RuleSet } from '../kit/rule-set.js';
import { findsIn } from '../model/finds.js';
import { effectsIn, heistIn } from '../model/heist.js';
import { isHeistGoal, type Objective } from '../model/objective.js';
import type { World } from '../model/state.js';
import { byId } from '../model/vocabulary.js';
import { counted, inQuotes } from '../model/words.js';
import { roundsLeft } from './actions/tasks.js';
import { isAchieved } from './conditions.js';
import { isSetByAnEffect, type Loss, Losses } from './losses.js';
import { allWaysFrom } from './places.js';
import { Possible } from './possible.js';

/**
 * Why no play and no luck can win this run any more, unless the GM changes it. It says nothing where it cannot be sure,
 * so it never asks the planner, which gives up on a long search. It names what is secret.
 */
export function whyUnwinnable(rules: RuleSet, world: World): string | undefined {
  const { scenario, state } = world;
  // Such an ending wins whatever has become of the hackers and the objectives.
  if (isOver(world) || effectsIn(scenario).some(({ end }) => end === 'won')) return undefined;
  for (const { id, exit } of state.hackers)
    if (exit && !exit.byChoice)
      return `${byId(scenario.hackers, id).name} ${exit.how}, and every hacker has to leave by choice.`;

  const possible = once(() => new Possible(rules, scenario, state));
  const losses = new Losses(rules, world, (loss) => isCertain(world, loss));
  for (const [index, objective] of scenario.objectives.entries()) {
    if (objective.optional || state.done.includes(index)) continue;
    const obstacleTo = (way: Objective): string | undefined => {
      if (hackersAreOut(world) && !canCrewDo(possible(), world, objective, way)) return 'no hacker is left inside';
      const loss = losses.blocking(objective, way);
      if (loss) return `${loss.thing.name} is ${loss.destruction.called}`;
      return isAchieved(world, way) ? undefined : whyTooLate(world, way);
    };
    const obstacles = [...waysTo(objective), ...unfoundWays(rules, world, objective)].map(obstacleTo);
    if (obstacles.every(Boolean))
      return `${inQuotes(objective.text ?? briefing(rules, scenario, objective))} cannot be done: ${obstacles[0]}.`;
  }
  return undefined;
}

function canCrewDo(possible: Possible, world: World, objective: Objective, way: Objective): boolean {
  if (!possible.canHold(objective.needs) || !possible.canHold(way.needs)) return false;
  if (!isHeistGoal(way)) return isAchieved(world, way);
  return (way.do === 'reach' ? possible.places : possible.tasks).has(way.target);
}

/** Those that a file would open, if a hacker got it. */
function unfoundWays(rules: RuleSet, { scenario, state }: World, { target }: Objective): Objective[] {
  return findsIn(scenario.nodes).flatMap(({ file }) =>
    file.objective && file.insteadOf === target && !isRead(state, file.id)
      ? [{ ...objectiveOf(rules.finds, file.objective), needs: { read: file.id } }]
      : [],
  );
}

function isCertain(world: World, { destruction, thing, goal }: Loss): boolean {
  return destruction.isDestroyed(world, thing, goal) && !isSetByAnEffect(world, thing.id);
}

/** Only the crew's pace is fixed: a place, or a round's work, each round. */
function whyTooLate(world: World, way: Objective): string | undefined {
  const { deadline } = world.scenario;
  if (deadline === undefined || !isHeistGoal(way)) return undefined;
  const [needed, left] = [fewestRounds(world, way), deadline - world.state.round + 1];
  return needed > left ? `it takes the crew at least ${needed} rounds, with ${counted(left, 'round')} left` : undefined;
}

/** With every way open, and the whole crew sharing the work. */
function fewestRounds(world: World, way: Objective): number {
  const crew = world.state.heist?.crew ?? [];
  if (crew.length === 0) return 0;
  const walksTo = (place?: string): number[] => crew.map(({ at }) => distance(world, at, place));
  if (way.do === 'reach') return Math.max(...walksTo(way.target));
  const task = byId(heistIn(world.scenario).tasks, way.target);
  return task.by === 'crew' ? Math.min(...walksTo(task.at)) + Math.ceil(roundsLeft(world, task) / crew.length) : 0;
}

function distance({ scenario }: World, from: string | undefined, goal: string | undefined): number {
  if (from === undefined || goal === undefined) return 0;
  const steps = new Map([[from, 0]]);
  for (const [place, taken] of steps)
    for (const { to } of allWaysFrom(heistIn(scenario).places, place))
      if (!steps.has(to.id)) steps.set(to.id, taken + 1);
  return steps.get(goal) ?? 0;
}
