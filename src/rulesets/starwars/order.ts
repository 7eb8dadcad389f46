import { characterOf } from '../../kit/character.js';
import { guardsCatch } from '../../kit/guards.js';
import { clockAction, isDue, nextInQueue, type Turn } from '../../kit/turns.js';
import type { Referee } from '../../model/referee.js';
import { byId, type Move } from '../../model/vocabulary.js';
import { counted } from '../../model/words.js';
import { keepTrying } from './actions/retry.js';
import { hasSpend, onlySpend } from './actions/spending.js';
import { viTurn } from './actions/vi.js';
import { isKeepingOn } from './retrying.js';
import type { Game, Slicer } from './state.js';
import { VI } from './steps.js';
import { fall } from './turns.js';

export const nextRound = clockAction<Game>({
  id: 'next-round',
  label: 'Next round',
  help: 'Guards who are due arrive. Then each slicer makes one check, and the VI answers.',
  beginRound(game, referee) {
    const { state } = game;
    for (const { id, exit, guardsAt } of state.hackers)
      if (!exit && isDue(game, guardsAt)) faceGuards(characterOf(game, id), referee);
    state.order = [];
    for (const { id, exit } of state.hackers) if (!exit) state.order.push(id);
    state.order.push(VI);
  },
});

function faceGuards(slicer: Slicer, referee: Referee): void {
  const { scenario, state, now } = slicer;
  if (guardsCatch(slicer, referee, 'guards', counted(scenario.guards, 'round')))
    fall(slicer, referee, 'was caught by the guards');
  else now.guardsAt = state.round + scenario.guards;
}

export function next(game: Game): Turn {
  return nextInQueue(game, game.state.order, turnOf, nextRound);
}

function turnOf(game: Game, actor: string): Turn {
  return actor === VI ? viTurn(game) : { actor, move: standingOrder(game, actor) };
}

const KEEP_TRYING: Move = { action: keepTrying.id };

/** Advantage that the player has to spend for themselves holds the order up, since the check would waste it. */
function standingOrder(game: Game, slicer: string): Move | undefined {
  const now = byId(game.state.hackers, slicer);
  if (hasSpend(now)) return onlySpend(now);
  return now.failed?.order && isKeepingOn(characterOf(game, slicer)) ? KEEP_TRYING : undefined;
}
