import { maxBy } from 'es-toolkit';
import { firstOpen, moveOf } from '../../kit/offers.js';
import { nextInQueue, type Turn } from '../../kit/turns.js';
import type { Move } from '../../model/vocabulary.js';
import { byId } from '../../model/vocabulary.js';
import { attackOn } from './actions/attack.js';
import { nextTurn } from './actions/clock.js';
import { ACTIONS } from './actions/index.js';
import { idleMove } from './actions/passing.js';
import { BOXES } from './damage.js';
import type { Icon, Intruder } from './icons.js';
import { activeIcon, isIntruder, weaponsOf } from './icons.js';
import { opponentsOf } from './knowledge.js';
import { actorOf } from './passes.js';
import { DETECTED } from './pool-roll.js';
import { WEAPONS } from './programs.js';
import type { Game } from './state.js';

export function next(game: Game): Turn {
  return nextInQueue(game, game.state.passes, turnOf, nextTurn);
}

function turnOf(game: Game, id: string): Turn | undefined {
  const icon = activeIcon(game, id);
  if (!icon) return undefined;
  const actor = actorOf(icon);
  const offer = firstOpen(ACTIONS, game, actor, isIntruder(icon) ? standingOrder(icon) : policy(icon));
  return { actor, move: offer && moveOf(offer) };
}

/** An Agent joins in with its owner's order, or stands by if that is not something it can do. */
function standingOrder(icon: Intruder): Move[] {
  const { order } = icon.decker.now;
  if (order?.done !== icon.game.state.done.length) return [];
  return icon.role === 'agent' ? [order, idleMove(icon)] : [order];
}

/** IC scans until its host has two successes on an intruder. Attack IC then attacks, with its nastiest program. */
function policy(icon: Icon): Move[] {
  const opponents = opponentsOf(icon);
  const quarry = opponents.find(({ successes }) => successes >= DETECTED);
  const armed = quarry && byId(icon.game.state.ic, icon.id).kind === 'attack';
  const weapon = armed && maxBy(weaponsOf(icon), ({ kind }) => WEAPONS.indexOf(kind));
  const moves: Move[] = [];
  if (icon.now.boxes >= BOXES.serious) moves.push({ action: 'medic' });
  if (weapon) moves.push(attackOn(quarry, weapon));
  if (opponents.some(({ successes }) => successes < DETECTED)) moves.push({ action: 'scan' });
  moves.push(idleMove(icon));
  return moves;
}
