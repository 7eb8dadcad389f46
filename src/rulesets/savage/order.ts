import { characterOf } from '../../kit/character.js';
import type { Turn } from '../../kit/turns.js';
import { GM, type Move } from '../../model/vocabulary.js';
import { attack, recover } from './actions/defenders.js';
import { mustRally } from './actions/own-turn.js';
import { warningOnWorking } from './actions/tasks.js';
import { targetTurn } from './decking/target-turn.js';
import { comeTo } from './decking/upkeep.js';
import type { Runner } from './runner.js';
import type { Game } from './state.js';

export function next(game: Game): Turn {
  const { searches, order, hackers } = game.state;
  const [owed] = searches;
  if (owed) return { actor: owed.network, move: { action: 'search', target: owed.hacker } };
  const [actor] = order;
  if (!actor) return { actor: GM, move: { action: 'next-round' } };
  const playing = hackers.some(({ id, exit }) => id === actor && !exit);
  return { actor, move: playing ? standingOrder(characterOf(game, actor)) : defend(game, actor) };
}

/** What a hacker does without being asked, because there is nothing to decide. */
function standingOrder(runner: Runner): Move | undefined {
  const { shaken, bennies, task, sessions } = runner.now;
  if (runner.now.stunned) return { action: runner.state.turn.used.includes(comeTo.id) ? 'wait' : comeTo.id };
  if (mustRally(runner)) return { action: 'rally' };
  if (shaken) return bennies === 0 && sessions.length > 0 ? { action: 'wait' } : undefined;
  return task && !task.disturbed && !warningOnWorking(runner, task) ? { action: 'work' } : undefined;
}

/** A network attacks each hacker that it can, in turn, and a Shaken operator tries to recover. */
function defend(game: Game, actor: string): Move {
  if (targetTurn.offers(game, actor).length > 0) return { action: targetTurn.id };
  if (recover.offers(game, actor).length > 0) return { action: 'recover' };
  const target = attack.offers(game, actor).find(({ closed }) => !closed)?.target;
  return target ? { action: 'attack', target: target.id } : { action: 'hold' };
}
