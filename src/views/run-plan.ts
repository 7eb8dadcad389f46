import { isOnOffer } from '../heist/actions/tasks.js';
import { errandsIn } from '../heist/autopilot/hacker.js';
import { type Plan, planOf } from '../heist/autopilot/plan.js';
import { goalOf } from '../heist/autopilot/reach.js';
import { heistRulesOf } from '../heist/member.js';
import { charactersOf } from '../kit/character.js';
import type { RuleSet } from '../kit/rule-set.js';
import { compiled } from '../model/compiled.js';
import type { Task } from '../model/heist.js';
import type { Objective } from '../model/objective.js';
import type { World } from '../model/state.js';
import { type Run, storedWorld } from '../run/run.js';

/** Most parts of a heist's views ask for the plan, and finding it means checking every condition. */
export const planAt = compiled((run: Run): Plan => planOf(run.rules, storedWorld(run)));

export const errandsAt = compiled((run: Run) => toldErrands(run.rules, storedWorld(run), planAt(run)));

/**
 * The plan's errands as a player is told them. The plan sends a hacker to the node of each of their tasks:
 * one who is there is told the task instead, and the way to a task that is not on offer yet gives place to any other errand.
 */
export function toldErrands(rules: RuleSet, world: World, plan: Plan): readonly Objective[] {
  const tasks = plan.flatMap((need) => (need.kind === 'errand' && need.task) || []);
  if (tasks.length === 0) return errandsIn(plan);
  const game = heistRulesOf(rules);
  const isAtHand = ({ at }: Task): boolean => !at || charactersOf(world).some((hacker) => game.isAt(hacker, at));
  const leadsTo = (goal: Objective, among: readonly Task[]): boolean =>
    goal.do === game.enter && among.some(({ at }) => at === goal.target);

  const offered = tasks.filter((task) => isOnOffer(rules, world, task));
  const goals = errandsIn(plan).filter((goal) => !leadsTo(goal, tasks.filter(isAtHand)));
  const pressing = [
    ...offered.filter(isAtHand).map(({ id }) => goalOf('finish', id)),
    ...goals.filter((goal) => leadsTo(goal, offered) || !leadsTo(goal, tasks)),
  ];
  return pressing.length > 0 ? pressing : goals;
}
