import { isOpen, moveOf, offerFor } from '../../kit/offers.js';
import { nextInQueue, type Turn } from '../../kit/turns.js';
import { byId, type Move } from '../../model/vocabulary.js';
import { attackOn } from './actions/attack.js';
import { nextTurn } from './actions/clock.js';
import { ACTIONS } from './actions/index.js';
import { canWait, idleMove } from './actions/passing.js';
import { BOXES } from './damage.js';
import { activeIcon, type Icon, type Intruder, iconIdsOf, isIntruder, isPersona } from './icons.js';
import { awareness } from './knowledge.js';
import { actorOf } from './passes.js';
import { DETECTED } from './pool-roll.js';
import { WEAPONS } from './programs.js';
import type { Game, Running } from './state.js';

const WAIT: Move = { action: 'wait' };
const MEDIC: Move = { action: 'medic' };
const SCAN: Move = { action: 'scan' };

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
  // A forecast spends a fifth of its moves waiting, so that order is not looked up.
  if (order.action === WAIT.action && isPersona(icon) && canWait(icon)) return WAIT;
  const offer = offerFor(ACTIONS, game, decker.sheet.id, order);
  if (offer && !offer.closed) return moveOf(offer);
  return icon.role === 'agent' ? idleMove(icon) : undefined;
}

/** IC scans until its host has two successes on an intruder. Attack IC then attacks, with its nastiest program. */
function policy(icon: Icon): Move {
  const { game, id } = icon;
  if (icon.now.boxes >= BOXES.serious && isOpen(ACTIONS, game, id, MEDIC)) return MEDIC;
  const weapon = byId(game.state.ic, id).kind === 'attack' && nastiestWeapon(icon);
  let isLooking = false;
  for (const hacker of game.state.hackers) {
    if (hacker.exit || hacker.at !== icon.host) continue;
    for (const foe of iconIdsOf(game, hacker)) {
      if (awareness(icon, foe) < DETECTED) isLooking = true;
      else if (weapon) return attackOn(foe, weapon);
    }
  }
  return isLooking && isOpen(ACTIONS, game, id, SCAN) ? SCAN : idleMove(icon);
}

function nastiestWeapon({ now }: Icon): Running | undefined {
  let nastiest: Running | undefined;
  for (const program of now.programs)
    if (WEAPONS.indexOf(program.kind) > (nastiest ? WEAPONS.indexOf(nastiest.kind) : -1)) nastiest = program;
  return nastiest;
}
