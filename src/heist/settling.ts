import { finishObjective, isOver, missedDeadline, waysTo } from '../kit/objectives.js';
import type { RuleSet } from '../kit/rule-set.js';
import { compiled } from '../model/compiled.js';
import { heistIn } from '../model/heist.js';
import { heistStateOf } from '../model/heist-state.js';
import type { Objective } from '../model/objective.js';
import type { Referee } from '../model/referee.js';
import type { World } from '../model/state.js';
import { addOnce } from '../model/vocabulary.js';
import { fireDueBeats } from './beats.js';
import { fill } from './clocks.js';
import { holds, isAchieved, isTicking, type Test } from './conditions.js';
import { applyEffect } from './effects.js';
import { keepIdeas } from './kept-ideas.js';
import { freshMember } from './member.js';
import type { Stage } from './reshaping.js';
import { endOrders } from './waits.js';

/** All that follows from a step in a heist: its effects, the clocks, the objectives and the beats. It asks nothing. */
export function settle(rules: RuleSet, stage: Stage, referee: Referee): void {
  if (stage.state.stopped || missedDeadline(stage)) return;
  const heist = heistStateOf(stage.state);
  // One who joins after the debrief must not open the run again.
  if (!isOver(stage)) placeCrew(stage);
  tickByRound(rules, stage);
  keepIdeas({ rules, stage, referee });
  if (heist.due.length > 0)
    for (const { effect, by } of heist.due.splice(0)) applyEffect({ rules, stage, referee, by }, effect);
  finishObjectives(rules, stage, referee);
  if (fireDueBeats({ rules, stage, referee })) finishObjectives(rules, stage, referee);
  if (!isOver(stage)) endOrders(rules, stage);
}

/** For each round that has ended since the last time. It happens every round, so it is shown and not told. */
function tickByRound(rules: RuleSet, world: World): void {
  const heist = heistStateOf(world.state);
  const ended = world.state.round - Math.max(1, heist.round);
  heist.round = world.state.round;
  if (ended <= 0) return;
  for (const clock of heistIn(world.scenario).clocks) if (isTicking(rules, world, clock)) fill(world, clock, ended);
}

function placeCrew({ scenario, state }: World): void {
  const { crew, reached } = heistStateOf(state);
  for (const sheet of heistIn(scenario).crew)
    if (!crew.some(({ id }) => id === sheet.id)) crew.push(freshMember(scenario, sheet));
  for (const { at } of crew) if (at) addOnce(reached, at);
}

function finishObjectives(rules: RuleSet, world: World, referee: Referee): void {
  const tests = objectiveTests(world.scenario.objectives);
  for (let index = 0; index < tests.length; index++)
    if (!world.state.done.includes(index) && tests[index]?.(rules, world)) finishObjective(world, index, referee);
}

const objectiveTests = compiled((objectives: readonly Objective[]) =>
  objectives.map((objective): Test => {
    const ways = waysTo(objective);
    return (rules, world) =>
      ways.some((way) => isAchieved(world, way) && holds(rules, world, way.needs)) &&
      holds(rules, world, objective.needs);
  }),
);
