import type { Turn } from '../../kit/turns.js';
import { GM } from '../../model/vocabulary.js';
import { canCounter, counterSlice, idle, nextRound } from './actions/defenders.js';
import { VI } from './protocol.js';
import type { Game } from './state.js';

export function next(game: Game): Turn {
  const [actor] = game.state.order;
  if (actor === undefined) return { actor: GM, move: { action: nextRound.id } };
  return actor === VI ? { actor, move: { action: canCounter(game) ? counterSlice.id : idle.id } } : { actor };
}
