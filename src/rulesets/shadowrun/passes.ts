import type { Cost } from '../../kit/action.js';
import { activeIcon, type Icon, isIn, isPersona } from './icons.js';
import type { Game } from './state.js';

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

/** The passes before it were those of icons that could not act, and are lost. */
export function endPass({ game: { state }, id }: Icon): void {
  for (let spent = state.passes.indexOf(id); spent >= 0; spent--) state.passes.shift();
  state.halfSpent = undefined;
}

export function isHalfSpent({ game, id }: Icon): boolean {
  return game.state.halfSpent === id;
}

export function isEditing({ id, decker }: Icon): boolean {
  return decker?.now.tasks.some(({ kind, by }) => kind === 'edit' && by === id) ?? false;
}

export function whyNoDecking(icon: Icon): string | undefined {
  return isIn(icon, 'plain') ? 'In Plain Reality the deck is only a pocket computer.' : undefined;
}

function whyBusy(icon: Icon): string | undefined {
  return isEditing(icon) ? 'An Edit takes all your attention. Finish it or abandon it.' : undefined;
}

/** Whatever a decker does either renews their standing order or ends it. */
function act(icon: Icon, perform: () => void, endsPass: boolean): void {
  const order = icon.decker?.now.order;
  perform();
  if (isPersona(icon) && icon.decker.now.order === order) icon.decker.now.order = undefined;
  if (endsPass) endPass(icon);
  else icon.game.state.halfSpent = icon.id;
}

// A pass is two simple actions or one complex. A player reads it as a move.

export const SIMPLE: Cost<Icon> = {
  label: 'half move',
  closed: (icon, own) => whyNoDecking(icon) ?? whyBusy(icon) ?? own,
  pay: (icon, _, perform) => act(icon, perform, isHalfSpent(icon)),
};

/** For what takes no decking, such as jacking out. */
export const SIMPLE_ANY_TIME: Cost<Icon> = { ...SIMPLE, closed: undefined };

const TOO_LATE = 'It takes a full move (a complex action), and you have half of one left.';

/** Why there is no time for a complex action, whether or not it takes decking. */
export function whyNoWholePass(icon: Icon, own: string | undefined): string | undefined {
  return whyBusy(icon) ?? own ?? (isHalfSpent(icon) ? TOO_LATE : undefined);
}

export const COMPLEX = {
  label: 'full move',
  closed: (icon, own) => whyNoDecking(icon) ?? whyNoWholePass(icon, own),
  pay: (icon, _, perform) => act(icon, perform, true),
} satisfies Cost<Icon>;
