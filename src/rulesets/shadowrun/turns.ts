import type { Group, Rule } from '../../kit/action.js';
import type { OldAction, OldOffer } from '../../kit/old-actions.js';
import { type Preference, preferred } from '../../kit/preferences.js';
import { changed } from '../../model/quick.js';
import type { Referee } from '../../model/referee.js';
import type { Move } from '../../model/vocabulary.js';
import { activeIcon, type Icon, type Intruder } from './icons.js';
import type { Decker, Game } from './state.js';

export const GROUPS = {
  now: { label: 'Right now' },
  fight: { label: 'Fight' },
  getIn: { label: 'Get in' },
  host: { label: 'The host' },
  look: { label: 'Look', folded: true },
  maneuvers: { label: 'Maneuvers', folded: true },
  tamper: { label: 'Tamper', folded: true },
  deck: { label: 'Deck', folded: true },
  oneShots: { label: 'One-shots', folded: true },
  leave: { label: 'Get out' },
  other: { label: 'Other', folded: true },
} satisfies Record<string, Group>;

export const PACE: Preference = {
  id: 'pace',
  label: 'Long jobs',
  help: 'Getting in takes several rolls, and a search takes several turns. Either way, you are asked as soon as you notice anything.',
  options: [
    { id: 'keep-going', label: 'Keep going until something happens' },
    { id: 'ask', label: 'Ask me every pass' },
  ],
};

/** The icon whose pass it is. */
export function actingIcon(game: Game): Icon | undefined {
  for (const id of game.state.passes) {
    const icon = activeIcon(game, id);
    if (icon) return icon;
  }
  return undefined;
}

/** An Agent's passes are its owner's to decide. */
export function actorOf({ id, decker }: Icon): string {
  return decker?.sheet.id ?? id;
}

/** An operation of any Active Icon. */
export function iconAction<Words extends Rule>(
  rule: Words,
  group: Group,
  offers: (game: Game, icon: Icon, rule: Words) => OldOffer[],
): OldAction<Game> {
  const { id, label, help } = rule;
  return {
    id,
    label,
    help,
    group,
    offers(game, actor) {
      const icon = actingIcon(game);
      return icon && actorOf(icon) === actor ? offers(game, icon, rule) : [];
    },
  };
}

/** An operation against a host, which its own IC has no use for. */
export function intruderAction<Words extends Rule>(
  rule: Words,
  group: Group,
  offers: (icon: Intruder, rule: Words) => OldOffer[],
): OldAction<Game> {
  return iconAction(rule, group, (_, icon) => (icon.decker ? offers(icon as Intruder, rule) : []));
}

/** Something that only the person at the deck can do. */
export function deckerAction<Words extends Rule>(
  rule: Words,
  group: Group,
  offers: (icon: Intruder, rule: Words) => OldOffer[],
): OldAction<Game> {
  return intruderAction(rule, group, (icon) => (icon.role === 'persona' ? offers(icon, rule) : []));
}

export function endPass({ state }: Game, { id }: Icon): void {
  state.passes = state.passes.slice(state.passes.indexOf(id) + 1);
  state.halfSpent = undefined;
}

export function isEditing({ id, decker }: Icon): boolean {
  return decker?.now.tasks.some(({ kind, by }) => kind === 'edit' && by === id) ?? false;
}

function whyUnable(icon: Icon): string | undefined {
  if (icon.role === 'persona' && icon.decker?.now.reality === 'plain')
    return 'In Plain Reality the deck is only a pocket computer.';
  return isEditing(icon) ? 'An Edit takes all your attention. Finish it or abandon it.' : undefined;
}

/** A pass is two simple actions or one complex. `always` is for what needs no decking, such as jacking out. */
export function taking(game: Game, icon: Icon, cost: 'simple' | 'complex', offer: OldOffer, always = false): OldOffer {
  const { state } = game;
  const second = state.halfSpent === icon.id;
  const late =
    second && cost === 'complex' ? 'It is a complex action, and you have one simple action left.' : undefined;
  return changed(offer, {
    cost: offer.cost ? `${cost} · ${offer.cost}` : cost,
    closed: (always ? undefined : whyUnable(icon)) ?? offer.closed ?? late,
    perform(referee: Referee): void {
      const standing = icon.decker?.now.order;
      offer.perform(referee);
      // Whatever a decker does either renews their standing order or ends it.
      if (icon.role === 'persona' && icon.decker && icon.decker.now.order === standing)
        icon.decker.now.order = undefined;
      if (second || cost === 'complex') endPass(game, icon);
      else state.halfSpent = icon.id;
    },
  });
}

/** After this many rolls in a row, the player is asked again. */
const PATIENCE = 12;

export function keepGoing({ state, now }: Decker, move: Move): void {
  const tries = now.order?.action === move.action ? now.order.tries + 1 : 1;
  now.order =
    preferred(now, PACE) === 'keep-going' && tries < PATIENCE ? { ...move, tries, done: state.done.length } : undefined;
}

/** Something has happened that the player will want to decide about. */
export function interrupt({ now }: Decker): void {
  now.order = undefined;
}
