import { type Viewer, witnesses } from '../../kit/display.js';
import { nodeById } from '../../model/network.js';
import type { Named } from '../../model/vocabulary.js';
import type { Host } from './host.js';
import { hostState, type Icon, icIcon, intruders, isRunningAt } from './icons.js';
import { DETECTED } from './pool-roll.js';
import type { Decker, Game, HackerState, IcState } from './state.js';

/** What Analyze can learn of an Active Icon. */
export const ICON_FACTS = ['persona', 'skill', 'programs'] as const;

export function factKey(subject: string, fact: string): string {
  return `${subject}/${fact}`;
}

export function knows({ known }: HackerState, subject: string, fact: string): boolean {
  // A view asks this of every host, so it matches a key without building one.
  const length = subject.length + 1 + fact.length;
  return known.facts.some((entry) => entry.length === length && entry.endsWith(fact) && entry.startsWith(subject));
}

/** Those of a subject's findings that the viewer has learned. */
export function revealed<Finding extends { readonly id: string }>(
  game: Game,
  viewer: Viewer,
  subject: string,
  findings: readonly Finding[],
): readonly Finding[] {
  if (viewer === 'gm') return findings;
  const hackers = witnesses(game, viewer);
  return findings.filter(({ id }) => hackers.some((now) => knows(now, subject, id)));
}

/** A secret host may also carry modifiers that no Analyze shows, so its odds are never given. */
export function knowsHost({ now }: Decker, host: Host, fact: string): boolean {
  return !host.secret && knows(now, host.id, fact);
}

/** What IC has left of a pool cannot be seen. */
export function knowsIcon({ scenario, now }: Decker, { id }: Icon, ...facts: readonly string[]): boolean {
  return !scenario.houseRules.icPool && facts.every((fact) => knows(now, id, fact));
}

export function isSecretHere({ scenario, now }: Decker): boolean {
  return now.at !== undefined && nodeById(scenario.nodes, now.at).secret;
}

/** A decker shares their Scans with their Agent, and a host's IC with each other. */
function scansOf({ game, decker, host }: Icon): HackerState['contacts'] {
  return decker ? decker.now.contacts : hostState(game, host).scans;
}

/** The Scan successes that one icon's side has on the icon with this id. */
export function awareness(watcher: Icon, of: string): number {
  return scansOf(watcher).find(({ icon }) => icon === of)?.successes ?? 0;
}

export function setAwareness(watcher: Icon, of: Icon, successes: number): void {
  const records = scansOf(watcher);
  const record = records.find(({ icon }) => icon === of.id);
  if (record) record.successes = successes;
  else if (successes > 0) records.push({ icon: of.id, successes });
}

export const UNKNOWN_ICON = 'Unknown icon';

/** An icon on the other side, by the id and name that this side has for it. */
export interface Contact extends Named {
  readonly icon: Icon;
  readonly successes: number;
}

function sensedIc({ state, now }: Decker, { icon, successes }: HackerState['contacts'][number]): IcState | undefined {
  return successes > 0 ? state.ic.find((ic) => ic.id === icon && isRunningAt(ic, now.at)) : undefined;
}

export function sensesIc(decker: Decker): boolean {
  return decker.now.contacts.some((record) => sensedIc(decker, record));
}

/** The IC that a decker senses here. Its id and number count only what they have sensed, so they hint at no other. */
export function contactsOf(decker: Decker): Contact[] {
  const sensed: { ic: IcState; successes: number; number: number; name: string }[] = [];
  decker.now.contacts.forEach((record, place) => {
    const { successes } = record;
    const ic = sensedIc(decker, record);
    if (ic) sensed.push({ ic, successes, number: place + 1, name: successes >= DETECTED ? ic.name : UNKNOWN_ICON });
  });
  return sensed.map(({ ic, successes, number, name }) => {
    const hasTwin = sensed.some((other) => other.name === name && other.ic !== ic);
    return { id: `contact-${number}`, name: hasTwin ? `${name} ${number}` : name, icon: icIcon(decker, ic), successes };
  });
}

/** The contacts that may attack, for all that the decker can tell. */
export function threatsTo(decker: Decker): Contact[] {
  return contactsOf(decker).filter(({ name }) => !name.startsWith('Scanning'));
}

/** Plain Reality has no display for them. */
export function contactsOnHud(decker: Decker): Contact[] {
  return decker.now.reality === 'plain' ? [] : contactsOf(decker);
}

/** A decker's contacts, or all the intruders at an IC's host. */
export function opponentsOf(icon: Icon): Contact[] {
  if (icon.decker) return contactsOf(icon.decker);
  return intruders(icon.game, icon.host).map((intruder) => contactWith(icon, intruder));
}

export function contactWith(ic: Icon, intruder: Icon): Contact {
  return { id: intruder.id, name: intruder.name, icon: intruder, successes: awareness(ic, intruder.id) };
}

export function whyNoLock({ successes }: Contact): string | undefined {
  return successes >= DETECTED ? undefined : 'You have no lock on it. Scan first.';
}

/** What a decker calls an icon. */
export function nameFor(decker: Decker, icon: Icon): string {
  if (icon.decker) return icon.name;
  return contactsOf(decker).find((contact) => contact.icon.id === icon.id)?.name ?? 'Something unseen';
}

/** The first intruder that it has a lock on. */
export function quarryOf(ic: Icon): Contact | undefined {
  return opponentsOf(ic).find(({ successes }) => successes >= DETECTED);
}

export function activityOf(ic: Icon): string {
  const quarry = quarryOf(ic);
  return quarry ? `locked on to ${quarry.name}` : 'still looking';
}
