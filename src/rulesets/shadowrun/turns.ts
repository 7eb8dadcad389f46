import { type Offer, offerFor, offerOf } from '../../kit/offers.js';
import { type Turn, turnWith } from '../../kit/turns.js';
import { GM } from '../../model/vocabulary.js';
import { aimAt, attack } from './actions/attack.js';
import { nextTurn } from './actions/clock.js';
import { ACTIONS } from './actions/index.js';
import { medic } from './actions/medic.js';
import { idleAction, wait } from './actions/passing.js';
import { scan } from './actions/scan.js';
import { BOXES } from './damage.js';
import { type Icon, type Intruder, intruders, isIntruder, isPersona } from './icons.js';
import { awareness, contactWith } from './knowledge.js';
import { actingIcon, actorOf } from './passes.js';
import { DETECTED } from './pool-roll.js';
import { WEAPONS } from './programs.js';
import type { Game, IcState, Running } from './state.js';

export function next(game: Game): Turn {
  const icon = actingIcon(game);
  if (!icon) return turnWith(GM, offerOf(nextTurn, game));
  return turnWith(actorOf(icon), isIntruder(icon) ? standingOrder(icon) : policy(icon));
}

/** An Agent joins in with its owner's order, or stands by if that is not something it can do. */
function standingOrder(icon: Intruder): Offer | undefined {
  const { game, decker } = icon;
  const { order } = decker.now;
  if (order?.done !== game.state.done.length) return undefined;
  // A forecast spends a fifth of its moves waiting, so that order is not looked up.
  const isWaiting = order.action === wait.id && isPersona(icon);
  const offer = ifOpen(isWaiting ? offerOf(wait, icon) : offerFor(ACTIONS, game, decker.sheet.id, order));
  return offer ?? (icon.role === 'agent' ? offerOf(idleAction(icon), icon) : undefined);
}

/** IC scans until its host has two successes on an intruder. Attack IC then attacks, with its nastiest program. */
function policy(icon: Icon): Offer | undefined {
  const healing = icon.now.boxes >= BOXES.serious && ifOpen(offerOf(medic, icon));
  if (healing) return healing;
  const weapon = (icon.now as IcState).kind === 'scanning' ? undefined : nastiestWeapon(icon);
  let isLooking = false;
  for (const intruder of intruders(icon.game, icon.host)) {
    if (awareness(icon, intruder.id) < DETECTED) isLooking = true;
    else if (weapon) return offerOf(attack, icon, aimAt(icon, contactWith(icon, intruder), weapon));
  }
  return (isLooking && ifOpen(offerOf(scan, icon))) || offerOf(idleAction(icon), icon);
}

function ifOpen(offer: Offer | undefined): Offer | undefined {
  return offer?.closed ? undefined : offer;
}

function nastiestWeapon({ now }: Icon): Running | undefined {
  let nastiest: Running | undefined;
  for (const program of now.programs)
    if (WEAPONS.indexOf(program.kind) > (nastiest ? WEAPONS.indexOf(nastiest.kind) : -1)) nastiest = program;
  return nastiest;
}
