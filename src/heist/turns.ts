import { hackersAreOut } from '../kit/objectives.js';
import { isOpen } from '../kit/offers.js';
import type { RuleSet } from '../kit/rule-set.js';
import type { Turn } from '../kit/turns.js';
import { isStandingBy, WAIT_FOR_CREW } from '../kit/waiting.js';
import type { World } from '../model/state.js';
import { GM, type Move } from '../model/vocabulary.js';
import { actionsFor } from './actions/index.js';
import { WALK } from './actions/moving.js';
import { crewRound, isWaiting } from './actions/passing.js';
import { TASK } from './actions/tasks.js';
import { crewOf, hasActed, type Member } from './member.js';

const CREW_ROUND: Turn = { actor: GM, move: { action: crewRound.id } };

/**
 * Whom the run cannot go on without. The crew may act at any time in a round, so it comes to them only as the round
 * would end. The autopilot's go first, since they may open a way, and those with a standing order last.
 * A hacker who waits for the crew lets them go first, and so can act in the round in which the wait ends.
 */
export function nextTurn(rules: RuleSet, world: World, seated: readonly string[] = []): Turn {
  if (!world.state.heist) return rules.next(world);
  const turn = gameTurn(rules, world);
  const isDeferred = !turn.move && isStandingBy(world, turn.actor);
  if (turn.actor !== GM && !isDeferred) return turn;
  const turns = crewTurns(rules, world);
  const deciding = turns.filter(({ move }) => !move);
  const last = isDeferred ? { actor: turn.actor, move: { action: WAIT_FOR_CREW.id } } : turn;
  return deciding.find(({ actor }) => !seated.includes(actor)) ?? deciding[0] ?? turns[0] ?? last;
}

/** The next turn, leaving the crew aside. */
export function gameTurn(rules: RuleSet, world: World): Turn {
  return world.state.heist && hackersAreOut(world) ? CREW_ROUND : rules.next(world);
}

/** Of the crew who have yet to act this round. */
export function crewTurns(rules: RuleSet, world: World): Turn[] {
  return crewOf(rules, world)
    .filter((member) => !hasActed(member))
    .map((member) => ({ actor: member.actor, move: standingOrder(rules, member) }));
}

function standingOrder(rules: RuleSet, member: Member): Move | undefined {
  const { actor, now } = member;
  if (isWaiting(member)) return { action: 'go-on-waiting' };
  const target = now.working ?? now.heading;
  const move = target && { action: now.working ? TASK.id : WALK.id, target };
  return move && isOpen(actionsFor(rules, member, actor), member, actor, move) ? move : undefined;
}
