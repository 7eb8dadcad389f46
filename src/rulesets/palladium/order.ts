import { characterOf } from '../../kit/character.js';
import { isOpen } from '../../kit/offers.js';
import { nextInQueue, type Turn } from '../../kit/turns.js';
import type { Move } from '../../model/vocabulary.js';
import { nextRound } from './actions/clock.js';
import { advance, attack } from './actions/defenders.js';
import { ACTIONS } from './actions/index.js';
import { jackOut } from './actions/jacking-out.js';
import { huntingFoe, isHunted, isInRange } from './foes.js';
import type { Game, HackerState } from './state.js';

export function next(game: Game): Turn {
  return nextInQueue(game, game.state.queue, turnOf, nextRound);
}

function turnOf(game: Game, actor: string): Turn | undefined {
  const hacker = game.state.hackers.find(({ id, exit }) => id === actor && !exit);
  if (hacker) return { actor, move: standingOrder(game, hacker) };
  const foe = huntingFoe(game, actor);
  return foe && { actor, move: { action: isInRange(foe) ? attack.id : advance.id } };
}

function standingOrder(game: Game, { id, jackingOut, retrying }: HackerState): Move | undefined {
  if (jackingOut) return { action: jackOut.id };
  return retrying && !isHunted(characterOf(game, id)) && isOpen(ACTIONS, game, id, retrying) ? retrying : undefined;
}
