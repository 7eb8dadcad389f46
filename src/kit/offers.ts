import { InputError } from '../dice/input-error.js';
import type { Attempt } from '../model/checks.js';
import { compiled } from '../model/compiled.js';
import type { Referee } from '../model/referee.js';
import type { World } from '../model/state.js';
import type { Move, Named } from '../model/vocabulary.js';
import type { Action, Details } from './action.js';

/** One line of an actor's list. Lists, odds, validation and play all start from it. */
export interface Offer {
  readonly action: Action;
  /** As the action's rules see them. */
  readonly actor: unknown;
  readonly target: Named | undefined;
  /** Why it cannot be done now. */
  readonly closed: string | undefined;
}

const NO_TARGET = [undefined];

/** Everything on an actor's list, open or closed. */
export function offersTo<Game extends World>(actions: readonly Action<Game>[], world: Game, id: string): Offer[] {
  const offers: Offer[] = [];
  for (const action of actions) {
    const actor = action.actorOf(world, id);
    if (actor === undefined) continue;
    for (const target of action.targets?.(actor) ?? NO_TARGET) {
      const offer = offerOf(action, actor, target);
      if (offer) offers.push(offer);
    }
  }
  return offers;
}

const actionTable = compiled((actions: readonly Action[]) => new Map(actions.map((action) => [action.id, action])));

/** Looks at no action or target but the move's own. */
export function offerFor<Game extends World>(
  actions: readonly Action<Game>[],
  world: Game,
  id: string,
  move: Move,
): Offer | undefined {
  const action = actionTable(actions).get(move.action);
  const actor = action?.actorOf(world, id);
  if (!action || actor === undefined) return undefined;
  for (const target of action.targets?.(actor) ?? NO_TARGET)
    if (target?.id === move.target) return offerOf(action, actor, target);
  return undefined;
}

/** `actor` and `target` are as the action's own `actorOf` and `targets` would give them. */
export function offerOf(action: Action, actor: unknown, target?: Named): Offer | undefined {
  if (action.applies && !action.applies(actor, target)) return undefined;
  const own = action.closed?.(actor, target);
  return { action, actor, target, closed: action.cost?.closed ? action.cost.closed(actor, own) : own };
}

/** The first of these moves that can be made now. Those after it are never worked out. */
export function firstOpen<Game extends World>(
  actions: readonly Action<Game>[],
  world: Game,
  id: string,
  moves: Iterable<Move>,
): Offer | undefined {
  for (const move of moves) {
    const offer = offerFor(actions, world, id, move);
    if (offer && !offer.closed) return offer;
  }
  return undefined;
}

export function isOpen<Game extends World>(
  actions: readonly Action<Game>[],
  world: Game,
  id: string,
  move: Move,
): boolean {
  return firstOpen(actions, world, id, [move]) !== undefined;
}

/** Every command passes through here, so a hidden target is refused in the same words as one that does not exist. */
export function openOffer(actions: readonly Action[], world: World, id: string, move: Move): Offer {
  const offer = offerFor(actions, world, id, move);
  if (!offer) throw new InputError('That action is not on the list now. Pick one that is.');
  if (offer.closed) throw new InputError(offer.closed);
  return offer;
}

export function moveOf({ action, target }: Offer): Move {
  return target ? { action: action.id, target: target.id } : { action: action.id };
}

export function attemptOf({ action, actor, target }: Offer): Attempt | undefined {
  return action.roll?.(actor, target);
}

export function detailsOf({ action, actor, target }: Offer): Details {
  const details = action.describe?.(actor, target) ?? {};
  const cost = action.cost?.label;
  return cost ? { ...details, takes: details.takes ? `${cost} · ${details.takes}` : cost } : details;
}

/** The attempt is set up before the cost is paid, so that it is the one whose odds were shown. */
export function perform(offer: Offer, referee: Referee, words?: string): void {
  const { action, actor, target } = offer;
  const doing = { referee, target, attempt: attemptOf(offer), words };
  if (action.cost) action.cost.pay(actor, referee, () => action.perform(actor, doing), target);
  else action.perform(actor, doing);
}
