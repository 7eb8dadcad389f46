import { type Offer, offerFor, offerOf } from '../../kit/offers.js';
import { type Turn, turnWith } from '../../kit/turns.js';
import { GM } from '../../model/vocabulary.js';
import { attack } from './actions/attack.js';
import { nextTurn } from './actions/clock.js';
import { ACTIONS } from './actions/index.js';
import { finishPass, idleAction, wait } from './actions/passing.js';
import { icMove } from './ic-tactics.js';
import { type Intruder, isIntruder, isPersona } from './icons.js';
import { actingIcon, actorOf } from './passes.js';
import type { Game } from './state.js';

export function next(game: Game): Turn {
  const icon = actingIcon(game);
  if (!icon) return turnWith(GM, offerOf(nextTurn, game));
  return turnWith(actorOf(icon), isIntruder(icon) ? standingOrder(icon) : icMove(icon));
}

/** An Agent joins in with its owner's order, or stands by if that is not something it can do. It picks its own fights. */
function standingOrder(icon: Intruder): Offer | undefined {
  const { game, decker } = icon;
  const { order } = decker.now;
  // A heist counts an objective only after the Control that did it, which leaves no more use for the pass.
  if (!order || (order.done !== game.state.done.length && order.action !== finishPass.id)) return undefined;
  if (order.action === attack.id && !isPersona(icon)) return undefined;
  // A forecast spends a fifth of its moves waiting, so that order is not looked up.
  const isWaiting = order.action === wait.id && isPersona(icon);
  const offer = ifOpen(isWaiting ? offerOf(wait, icon) : offerFor(ACTIONS, game, decker.sheet.id, order));
  return offer ?? (icon.role === 'agent' ? offerOf(idleAction(icon), icon) : undefined);
}

function ifOpen(offer: Offer | undefined): Offer | undefined {
  return offer?.closed ? undefined : offer;
}
