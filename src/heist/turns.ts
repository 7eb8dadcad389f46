import { hackersAreOut } from '../kit/objectives.js';
import { isOpen } from '../kit/offers.js';
import type { RuleSet } from '../kit/rule-set.js';
import type { Turn } from '../kit/turns.js';
import type { World } from '../model/state.js';
import { GM, type Move } from '../model/vocabulary.js';
import { actionsFor } from './actions/index.js';
import { crewRound } from './actions/passing.js';
import { TASK } from './actions/tasks.js';
import { crewOf, hasActed, type Member } from './member.js';

const CREW_ROUND: Turn = { actor: GM, move: { action: crewRound.id } };

/**
 * Whom the run cannot go on without. The crew may act at any time in a round, so it comes to them only as the round
 * would end. The autopilot's go first, since they may open a way, and those with a standing order last.
 */
export function nextTurn(rules: RuleSet, world: World, seated: readonly string[] = []): Turn {
  if (!world.state.heist) return rules.next(world);
  const turn = hackersAreOut(world) ? CREW_ROUND : rules.next(world);
  if (turn.actor !== GM) return turn;
  const turns = crewTurns(rules, world);
  const deciding = turns.filter(({ move }) => !move);
  return deciding.find(({ actor }) => !seated.includes(actor)) ?? deciding[0] ?? turns[0] ?? turn;
}

/** Of the crew who have yet to act this round. */
export function crewTurns(rules: RuleSet, world: World): Turn[] {
  return crewOf(rules, world)
    .filter((member) => !hasActed(member))
    .map((member) => ({ actor: member.actor, move: standingOrder(rules, member) }));
}

function standingOrder(rules: RuleSet, member: Member): Move | undefined {
  const { actor, now } = member;
  if (now.waiting) return { action: 'go-on-waiting' };
  const work = now.working && { action: TASK.id, target: now.working };
  return work && isOpen(actionsFor(rules, member, actor), member, actor, work) ? work : undefined;
}
