import { withHelps } from '../../kit/helps.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { compiled } from '../../model/compiled.js';
import { KeyTree } from '../../model/key-tree.js';
import type { Objective } from '../../model/objective.js';
import type { Scenario } from '../../model/scenario.js';
import type { World } from '../../model/state.js';
import type { Move } from '../../model/vocabulary.js';

/** What the game's own autopilot would do if these were the scenario's objectives. */
export function movesToward(rules: RuleSet, stage: World, hacker: string, goals: readonly Objective[]): Iterable<Move> {
  const world = { scenario: withGoals(stage.scenario, goals), state: { ...stage.state, done: [] } };
  return rules.autopilot.plan(withHelps(world), hacker);
}

/** Games keep tables for each scenario that they see, and a forecast meets the same few lists of goals. */
const keptFor = compiled((_: Scenario) => new KeyTree<Scenario>());

function withGoals(scenario: Scenario, objectives: readonly Objective[]): Scenario {
  let kept = keptFor(scenario);
  for (const goal of objectives) kept = kept.at(goal.do).at(goal.target).at(goal.optional).at(goal.whereabouts);
  kept.value ??= { ...scenario, objectives };
  return kept.value;
}
