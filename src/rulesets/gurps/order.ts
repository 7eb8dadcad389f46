import type { Turn } from '../../kit/turns.js';
import { GM, type Move } from '../../model/vocabulary.js';
import { whyUnreachable } from './actions/attacks.js';
import { nextTurn } from './actions/clock.js';
import { opponentsOf, quarryOf, search, traceAction } from './actions/defenders.js';
import { defenderOf, type Fighter, intruder, workingPrograms } from './fighter.js';
import { isLocated } from './fights.js';
import { OFFENSIVE } from './software.js';
import type { Game } from './state.js';

export function next(game: Game): Turn {
  for (const actor of game.state.order) {
    if (game.state.hackers.some(({ id, exit }) => id === actor && !exit)) return { actor };
    const defender = defenderOf(game, actor);
    if (defender && opponentsOf(game, defender).length > 0) return { actor, move: policy(game, defender) };
  }
  return { actor: GM, move: { action: nextTurn.id } };
}

/** An AI traces until it has located its quarry, and a sysop attacks at once. Each takes its weapons in rotation. */
function policy(game: Game, defender: Fighter): Move {
  const quarry = quarryOf(game, defender).map(({ runner }) => runner);
  const traces = quarry
    .filter(({ now }) => !isLocated(now))
    .map(({ sheet }) => ({ action: traceAction.id, target: sheet.id }));
  const weapons = workingPrograms(defender).flatMap((program) => OFFENSIVE.filter((kind) => kind === program.kind));
  const blows = [...new Set(weapons)].flatMap((kind) =>
    quarry
      .filter((runner) => !whyUnreachable(defender, intruder(runner), kind))
      .map(({ sheet }) => ({ action: kind, target: sheet.id })),
  );
  const blow = blows[defender.condition.attacks % blows.length];
  return (defender.person ? (blow ?? traces[0]) : (traces[0] ?? blow)) ?? { action: search.id };
}
