import { easesTheWay, goalFor, isRead } from '../../kit/finds.js';
import { lastRound, requiredDone } from '../../kit/objectives.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { compiled } from '../../model/compiled.js';
import { type Find, tipsIn } from '../../model/finds.js';
import type { Known, World } from '../../model/state.js';
import type { Move } from '../../model/vocabulary.js';
import { movesToward } from './goals.js';

/** The tipped-off password or shortcut that this hacker should get before the job, if there is one. */
export function detourFor(rules: RuleSet, world: World, hacker: string): Find | undefined {
  const { scenario, state } = world;
  const tips = tipsIn(scenario.nodes);
  if (tips.length === 0) return undefined;
  const known = state.hackers.find(({ id }) => id === hacker)?.known;
  if (!known || requiredDone(world)) return undefined;
  return tips.find(
    (tip) =>
      !isRead(state, tip.file.id) &&
      easesTheWay(known, tip.file) &&
      hasTime(rules, world, known, tip) &&
      (rules.autopilot.isWorthFetching?.(world, hacker, tip) ?? true),
  );
}

const errandsFor = compiled(({ finds }: RuleSet) =>
  compiled((tip: Find) => [{ ...goalFor(finds, tip), optional: false }]),
);

/** The moves toward it, short of leaving: a detour that has failed is no reason to give up the job. */
export function* detourMoves(rules: RuleSet, stage: World, hacker: string, tip: Find): Generator<Move> {
  for (const move of movesToward(rules, stage, hacker, errandsFor(rules)(tip))) {
    if (rules.exits?.includes(move.action)) return;
    yield move;
  }
}

/** The job takes one errand's time and the detour another, of which little is left once the hacker is in its node. */
function hasTime({ finds: { errandRounds } }: RuleSet, world: World, { explored }: Known, { home }: Find): boolean {
  const roundsLeft = lastRound(world) - world.state.round + 1;
  return roundsLeft >= errandRounds + (explored.includes(home.id) ? 1 : errandRounds);
}
