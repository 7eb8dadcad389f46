import type { Turn } from '../../kit/turns.js';
import { GM } from '../../model/vocabulary.js';
import { nextRound } from './actions/clock.js';
import { advance, attack, isInRange } from './actions/defenders.js';
import { jackOut } from './actions/getting-out.js';
import { isHunting } from './places.js';
import type { Game } from './state.js';

export function next(game: Game): Turn {
  const { queue, hackers, foes } = game.state;
  for (const actor of queue) {
    const hacker = hackers.find(({ id, exit }) => id === actor && !exit);
    if (hacker) return hacker.jackingOut ? { actor, move: { action: jackOut.id } } : { actor };
    const foe = foes.find((other) => other.id === actor && isHunting(game, other));
    if (foe) return { actor, move: { action: isInRange(foe) ? attack.id : advance.id } };
  }
  return { actor: GM, move: { action: nextRound.id } };
}
