import { characterOf } from '../../kit/character.js';
import { firstOpen } from '../../kit/offers.js';
import type { Turn } from '../../kit/turns.js';
import { nextInQueue, turnWith } from '../../kit/turns.js';
import type { Move } from '../../model/vocabulary.js';
import { nextTurn } from './actions/clock.js';
import { search, traceAction } from './actions/defenders.js';
import { penetrate, reconnect } from './actions/getting-in.js';
import type { Fighter } from './fighter.js';
import { defenderOf, intruder } from './fighter.js';
import { fightAgainst, quarryOf } from './fights.js';
import { workingPrograms } from './programs.js';
import { isOffensive } from './software.js';
import { standingOrder } from './standing-orders.js';
import type { Game, Hacker } from './state.js';
import { whyUnreachable } from './strike.js';
import { isLocated } from './tracing.js';

export function next(game: Game): Turn {
  return nextInQueue(game, game.state.order, turnOf, nextTurn);
}

function turnOf(game: Game, actor: string): Turn | undefined {
  const { hackers } = game.state;
  if (hackers.some(({ id, exit }) => id === actor && !exit)) return hackerTurn(game, actor);
  const defender = defenderOf(game, actor);
  if (!defender || !hackers.some((now) => fightAgainst(now, defender))) return undefined;
  return { actor, move: policy(defender, quarryOf(game, defender)) };
}

const ROUTINE = [penetrate, reconnect];

function hackerTurn(game: Game, actor: string): Turn {
  const move = standingOrder(characterOf(game, actor));
  return turnWith(actor, move && firstOpen(ROUTINE, game, actor, [move]));
}

const SEARCH: Move = { action: search.id };

/** An AI traces until it has located its quarry, and a sysop attacks at once. */
function policy(defender: Fighter, quarry: readonly Hacker[]): Move {
  if (defender.person) return nextAttack(defender, quarry) ?? nextTrace(quarry) ?? SEARCH;
  return nextTrace(quarry) ?? nextAttack(defender, quarry) ?? SEARCH;
}

function nextTrace(quarry: readonly Hacker[]): Move | undefined {
  const hacker = quarry.find(({ now }) => !isLocated(now));
  return hacker && { action: traceAction.id, target: hacker.sheet.id };
}

/** A defender takes its weapons and their targets in rotation. */
function nextAttack(defender: Fighter, quarry: readonly Hacker[]): Move | undefined {
  const moves: Move[] = [];
  for (const { kind } of workingPrograms(defender)) {
    if (!isOffensive(kind) || moves.some(({ action }) => action === kind)) continue;
    for (const hacker of quarry)
      if (!whyUnreachable(defender, intruder(hacker), kind)) moves.push({ action: kind, target: hacker.sheet.id });
  }
  return moves.length > 0 ? moves[defender.condition.attacks % moves.length] : undefined;
}
