import { type Loss, Losses } from '../heist/losses.js';
import { characterOf, isHacker } from '../kit/character.js';
import { briefedNode, targetName, waysTo } from '../kit/objectives.js';
import type { RuleSet } from '../kit/rule-set.js';
import type { World } from '../model/state.js';
import type { Move } from '../model/vocabulary.js';

/** What a hacker is asked before a move that could destroy what a required objective still needs, as far as they know. */
export function warningOnDestroying(rules: RuleSet, world: World, actor: string, move: Move): string | undefined {
  if (!isHacker(world, actor)) return undefined;
  const { scenario, state } = world;
  const hacker = characterOf(world, actor);
  const { assets } = hacker.now.known;
  for (const [index, objective] of scenario.objectives.entries()) {
    if (objective.optional || state.done.includes(index)) continue;
    const ways = waysTo(objective);
    const isForeseen = ({ thing, goal }: Loss): boolean =>
      thing.id === goal.target ||
      assets.includes(goal.target) ||
      (ways.includes(goal) && briefedNode(scenario.nodes, goal)?.id === thing.id);
    const losses = new Losses(
      rules,
      world,
      (loss) => loss.destruction.threatens(hacker, move, loss.thing, loss.goal) && isForeseen(loss),
    );
    const [first, ...others] = ways.map((way) => losses.blocking(objective, way));
    if (first && others.every(Boolean)) return warningOf(world, first);
  }
  return undefined;
}

function warningOf({ scenario }: World, { destruction, thing, goal }: Loss): string {
  const needed = thing.id === goal.target ? 'this' : targetName(scenario, goal);
  return `The job still needs ${needed}. Once ${thing.name} is ${destruction.called}, the run cannot be won.`;
}
