import { byId, type Named } from '../../model/vocabulary.js';
import type { Host } from './host.js';
import { type Icon, icAt, icIcon } from './icons.js';
import { DETECTED } from './pool-roll.js';
import type { Decker, Game, HackerState } from './state.js';

/** What Analyze can learn of an Active Icon. */
export const ICON_FACTS = ['persona', 'skill', 'programs'] as const;

export function knows({ known }: HackerState, subject: string, ...facts: readonly string[]): boolean {
  return facts.every((fact) => known.facts.includes(`${subject}/${fact}`));
}

/** A secret host may also carry modifiers that no Analyze shows, so its odds are never given. */
export function knowsHost({ now }: Decker, host: Host, ...facts: readonly string[]): boolean {
  return !host.secret && knows(now, host.id, ...facts);
}

/** What IC has left of a pool cannot be seen. */
export function knowsIcon({ scenario, now }: Decker, { id }: Icon, ...facts: readonly string[]): boolean {
  return !scenario.houseRules.icPool && knows(now, id, ...facts);
}

/** The Scan successes that one icon's side has on another. */
export function awareness({ state }: Game, watcher: Icon, of: Icon): number {
  const records = watcher.decker?.now.contacts ?? byId(state.hosts, watcher.host as string).scans;
  return records.find(({ icon }) => icon === of.id)?.successes ?? 0;
}

export function setAwareness({ state }: Game, watcher: Icon, of: Icon, successes: number): void {
  const records = watcher.decker?.now.contacts ?? byId(state.hosts, watcher.host as string).scans;
  const record = records.find(({ icon }) => icon === of.id);
  if (record) record.successes = successes;
  else if (successes > 0) records.push({ icon: of.id, successes });
}

export const UNKNOWN_ICON = 'Unknown icon';

export interface Contact extends Named {
  readonly icon: Icon;
  readonly successes: number;
}

/** The IC that a decker senses here. Its id and number count only what they have sensed, so they hint at no other. */
export function contactsOf(decker: Decker): Contact[] {
  const here = icAt(decker, decker.now.at);
  const sensed = decker.now.contacts.flatMap(({ icon, successes }, place) => {
    const ic = here.find(({ id }) => id === icon);
    if (!ic || successes === 0) return [];
    return [{ ic, successes, number: place + 1, name: successes >= DETECTED ? ic.name : UNKNOWN_ICON }];
  });
  return sensed.map(({ ic, successes, number, name }) => {
    const hasTwin = sensed.some((other) => other.name === name && other.ic !== ic);
    return { id: `contact-${number}`, name: hasTwin ? `${name} ${number}` : name, icon: icIcon(ic), successes };
  });
}

/** What a decker calls an icon. */
export function nameFor(decker: Decker, icon: Icon): string {
  if (icon.decker) return icon.name;
  return contactsOf(decker).find((contact) => contact.icon.id === icon.id)?.name ?? 'Something unseen';
}
