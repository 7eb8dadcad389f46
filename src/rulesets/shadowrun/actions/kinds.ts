import { actionsOf, type Group } from '../../../kit/action.js';
import { type Icon, type Intruder, isIntruder, isPersona } from '../icons.js';
import { actingIcon, actorOf } from '../passes.js';
import type { Game } from '../state.js';

export const GROUPS = {
  now: { label: 'Right now' },
  fight: { label: 'Fight' },
  getIn: { label: 'Get in' },
  host: { label: 'The host' },
  crew: { label: 'The crew' },
  look: { label: 'Look', folded: true },
  maneuvers: { label: 'Maneuvers', folded: true },
  tamper: { label: 'Tamper', folded: true },
  deck: { label: 'Deck', folded: true },
  oneShots: { label: 'One-shots', folded: true },
  leave: { label: 'Get out' },
  other: { label: 'Other', folded: true },
} satisfies Record<string, Group>;

function iconOf(game: Game, actor: string): Icon | undefined {
  const icon = actingIcon(game);
  return icon && actorOf(icon) === actor ? icon : undefined;
}

/** An operation of any Active Icon. */
export const iconAction = actionsOf(iconOf);

/** An operation against a host, which its own IC has no use for. */
export const intruderAction = actionsOf((game: Game, actor): Intruder | undefined => {
  const icon = iconOf(game, actor);
  return icon && isIntruder(icon) ? icon : undefined;
});

/** Something that only the person at the deck can do. */
export const deckerAction = actionsOf((game: Game, actor): Intruder | undefined => {
  const icon = iconOf(game, actor);
  return icon && isPersona(icon) ? icon : undefined;
});
