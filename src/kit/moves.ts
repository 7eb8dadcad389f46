import { InputError } from '../dice/input-error.js';
import type { World } from '../model/state.js';
import type { Move } from '../model/vocabulary.js';
import type { Action, Offer } from './action.js';
import type { RuleSet } from './rule-set.js';

export interface Listing {
  readonly action: Action;
  readonly offer: Offer;
  readonly move: Move;
}

/** Everything on an actor's list, open or closed. */
export function listings(rules: RuleSet, world: World, actor: string): Listing[] {
  return rules.actions.flatMap((action) =>
    action.offers(world, actor).map((offer) => ({
      action,
      offer,
      move: offer.target ? { action: action.id, target: offer.target.id } : { action: action.id },
    })),
  );
}

/** Every move passes through here, so a hidden target is refused in the same words as one that does not exist. */
export function openOffer(rules: RuleSet, world: World, actor: string, move: Move): Offer {
  const offer = offerFor(rules.actions, world, actor, move);
  if (!offer) throw new InputError('That action is not on the list now. Pick one that is.');
  if (offer.closed) throw new InputError(offer.closed);
  return offer;
}

export function isOpen<Game extends World>(
  actions: readonly Action<Game>[],
  world: Game,
  actor: string,
  move: Move,
): boolean {
  const offer = offerFor(actions, world, actor, move);
  return offer !== undefined && !offer.closed;
}

export function offerFor<Game extends World>(
  actions: readonly Action<Game>[],
  world: Game,
  actor: string,
  move: Move,
): Offer | undefined {
  const action = actions.find(({ id }) => id === move.action);
  return action?.offers(world, actor).find(({ target }) => target?.id === move.target);
}
