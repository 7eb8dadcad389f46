import { nextInQueue, type Turn } from '../../kit/turns.js';
import { nextRound } from './actions/clock.js';
import { advance, attack } from './actions/defenders.js';
import { jackOut } from './actions/jacking-out.js';
import { huntingFoe, isInRange } from './foes.js';
import type { Game } from './state.js';

export function next(game: Game): Turn {
  return nextInQueue(game, game.state.queue, turnOf, nextRound);
}

function turnOf(game: Game, actor: string): Turn | undefined {
  const hacker = game.state.hackers.find(({ id, exit }) => id === actor && !exit);
  if (hacker) return { actor, move: hacker.jackingOut ? { action: jackOut.id } : undefined };
  const foe = huntingFoe(game, actor);
  return foe && { actor, move: { action: isInRange(foe) ? attack.id : advance.id } };
}
