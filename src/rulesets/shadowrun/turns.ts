import { maxBy } from 'es-toolkit';
import { isOpen, moveOf, offerFor } from '../../kit/offers.js';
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
import type { Game, Running } from './state.js';

export function next(game: Game): Turn {
  return nextInQueue(game, game.state.passes, turnOf, nextTurn);
}

function turnOf(game: Game, id: string): Turn | undefined {
  const icon = activeIcon(game, id);
  if (!icon) return undefined;
  return { actor: actorOf(icon), move: isIntruder(icon) ? standingOrder(icon) : policy(icon) };
}

/** An Agent joins in with its owner's order, or stands by if that is not something it can do. */
function standingOrder(icon: Intruder): Move | undefined {
  const { game, decker } = icon;
  const { order } = decker.now;
  if (order?.done !== game.state.done.length) return undefined;
  const offer = offerFor(ACTIONS, game, decker.sheet.id, order);
  if (offer && !offer.closed) return moveOf(offer);
  return icon.role === 'agent' ? idleMove(icon) : undefined;
}

const MEDIC: Move = { action: 'medic' };
const SCAN: Move = { action: 'scan' };

/** IC scans until its host has two successes on an intruder. Attack IC then attacks, with its nastiest program. */
function policy(icon: Icon): Move {
  const { game, id } = icon;
  if (icon.now.boxes >= BOXES.serious && isOpen(ACTIONS, game, id, MEDIC)) return MEDIC;
  const weapon = byId(game.state.ic, id).kind === 'attack' && nastiestWeapon(icon);
  let isLooking = false;
  for (const foe of opponentsOf(icon)) {
    if (foe.successes < DETECTED) isLooking = true;
    else if (weapon) return attackOn(foe, weapon);
  }
  return isLooking && isOpen(ACTIONS, game, id, SCAN) ? SCAN : idleMove(icon);
}

function nastiestWeapon(icon: Icon): Running | undefined {
  return maxBy(weaponsOf(icon), ({ kind }) => WEAPONS.indexOf(kind));
}
