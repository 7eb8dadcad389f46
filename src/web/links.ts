import { useSyncExternalStore } from 'react';
import type { Seat } from '../model/vocabulary.js';
import type { Ticket } from '../table/protocol.js';

// Secrets stand after the `#`, which browsers never send to a server or write in a Referer.

export function lobbyLink(secret: string): string {
  return `#/gm/${secret}`;
}

export function tableLink(secret: string, table: string): string {
  return `${lobbyLink(secret)}/${table}`;
}

export function editorLink(secret: string, file: string): string {
  return `${lobbyLink(secret)}/library/${file}`;
}

/** The file of the library that the page's address names. */
export function useEditedFile(): string | undefined {
  return useHash().match(/^#\/gm\/[\w-]+\/library\/([\w-]+)/)?.[1];
}

/** The GM's table, as one of the players sees it. */
export function seeAsLink(secret: string, table: string, seat: Seat): string {
  return `${tableLink(secret, table)}/as/${encodeURIComponent(seat)}`;
}

export function seatLink(origin: string, secret: string): string {
  return `${origin}/#/seat/${secret}`;
}

/** What the calculator shows. The id names a check, a formula or only a rule set, or is empty. */
export interface Calculating {
  readonly id: string;
  readonly values: Readonly<Record<string, string>>;
}

export function calculatorLink(id?: string, values: Calculating['values'] = {}): string {
  const query = String(new URLSearchParams(values));
  return `#/calculator${id ? `/${id}` : ''}${query && `?${query}`}`;
}

/** Undefined away from the calculator. */
export function useCalculating(): Calculating | undefined {
  const [address, id = '', query] = useHash().match(/^#\/calculator(?:\/([^?]*))?(?:\?(.*))?$/) ?? [];
  return address ? { id, values: Object.fromEntries(new URLSearchParams(query)) } : undefined;
}

/** Adds nothing to the history. The page follows at once, so a field that shows part of the address keeps its caret. */
export function replaceAddress(link: string): void {
  history.replaceState(null, '', link);
  dispatchEvent(new HashChangeEvent('hashchange'));
}

/** What the page's own address opens. */
export function useTicket(): (Ticket & { readonly gm: boolean }) | undefined {
  const [, role, secret, table] = useHash().match(/^#\/(gm|seat)\/([\w-]+)(?:\/([\w-]+))?/) ?? [];
  return secret ? { gm: role === 'gm', secret, table } : undefined;
}

export function useHash(): string {
  return useSyncExternalStore(onHashChange, () => location.hash);
}

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}
