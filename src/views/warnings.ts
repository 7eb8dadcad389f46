import { isAchieved } from '../heist/conditions.js';
import { characterOf, isHacker } from '../kit/character.js';
import { briefedNode, targetName, waysTo } from '../kit/objectives.js';
import type { RuleSet } from '../kit/rule-set.js';
import type { Objective } from '../model/objective.js';
import type { World } from '../model/state.js';
import type { Move } from '../model/vocabulary.js';

/** What a hacker is asked before a move that could destroy what a required objective still needs, as far as they know. */
export function warningOnDestroying(rules: RuleSet, world: World, actor: string, move: Move): string | undefined {
  if (!isHacker(world, actor)) return undefined;
  const { scenario, state } = world;
  const hacker = characterOf(world, actor);
  const warningFor = (goal: Objective): string | undefined => {
    for (const destruction of rules.destructions ?? []) {
      const thing = destruction.neededFor(world, goal);
      if (!thing || !destruction.threatens(hacker, move, thing, goal) || isAchieved(world, goal)) continue;
      const lost = `${thing.name} is ${destruction.called}, the run cannot be won.`;
      if (thing.id === goal.target) return `The job still needs this. Once ${lost}`;
      if (hacker.now.known.assets.includes(goal.target) || briefedNode(scenario.nodes, goal)?.id === thing.id)
        return `The job still needs ${targetName(scenario, goal)}. Once ${lost}`;
    }
    return undefined;
  };
  for (const [index, objective] of scenario.objectives.entries()) {
    if (objective.optional || state.done.includes(index)) continue;
    const warnings = waysTo(objective).map(warningFor);
    if (warnings.every(Boolean)) return warnings[0];
  }
  return undefined;
}
