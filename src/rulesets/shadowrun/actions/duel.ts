import type { Modifier } from '../../../dice/roll.js';
import type { Rule } from '../../../kit/action.js';
import type { Host } from '../host.js';
import { IconRoller, type Purpose } from '../icon-roller.js';
import { hostOf, type Icon } from '../icons.js';
import { awareness, type Contact, ICON_FACTS, isSecretHere, knowsIcon, setAwareness } from '../knowledge.js';
import { interrupt, outlastsMiss } from '../standing-orders.js';
import type { Decker, Running } from '../state.js';

/** Two icons at odds. One of them is always a decker's, and the other IC. */
export interface Duel {
  readonly actor: Icon;
  readonly foe: Contact;
  readonly decker: Decker;
  readonly host: Host | undefined;
  /** Whether the decker knows every number involved. */
  open(): boolean;
}

export function duelOf(actor: Icon, foe: Contact): Duel {
  const decker = (actor.decker ?? foe.icon.decker) as Decker;
  const ic = actor.decker ? foe.icon : actor;
  const open = (): boolean => knowsIcon(decker, ic, ...ICON_FACTS) && !isSecretHere(decker);
  return { actor, foe, decker, host: hostOf(actor), open };
}

export function actorRolling({ actor, foe, decker, host, open }: Duel, rule: Rule): IconRoller {
  return new IconRoller(actor, rule, 'act', { host, on: foe.name, open, onlooker: decker });
}

export function foeRolling({ foe, decker, host, open }: Duel, rule: Rule, purpose: Purpose): IconRoller {
  return new IconRoller(foe.icon, rule, purpose, { host, open, onlooker: decker });
}

/** Acting against an icon tells its side that something is there. Returns whether that is news. */
export function alertFoe({ actor, foe, decker }: Duel): boolean {
  const isNews = awareness(foe.icon, actor.id) === 0;
  if (isNews) setAwareness(foe.icon, actor, 1);
  if (actor.decker) decker.now.noticed = true;
  else if (!outlastsMiss(decker, isNews)) interrupt(decker);
  return isNews;
}

/** A program's rating, to add to dice or, with a `sign` of −1, to take from a target number. */
export function ratingOf(program: Running | undefined, label: string, sign = 1): Modifier[] | undefined {
  return program && [{ label, value: sign * program.rating }];
}
