import { useParams } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import type { Seat } from '../model/vocabulary.js';
import type { Reach, Ticket } from '../table/protocol.js';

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

/** The GM's table, as one of the players sees it. */
export function seeAsLink(secret: string, table: string, seat: Seat): string {
  return `${tableLink(secret, table)}/as/${encodeURIComponent(seat)}`;
}

/** With a `route`, it leads to the GM's tab from any browser. The secret is last, so that a link cut short shows. */
export function seatLink(secret: string, route?: string): string {
  return route ? `#/join/${route}/${secret}` : `#/seat/${secret}`;
}

/** A seat's whole link, to hand to somebody. It opens only in this browser, or on this computer, unless `reach` is open. */
export function invitationLink(secret: string, { address, route }: Reach = {}): string {
  return `${address ? `${address}/` : location.origin + location.pathname}${seatLink(secret, route)}`;
}

/** The shared screen's whole link, for a stream. The mark stands before the secret, so that a link cut short cannot lose it. */
export function overlayLink(link: string): string {
  return link.replace('#', '?overlay#');
}

export function isOverlay(): boolean {
  return new URLSearchParams(location.search).has('overlay');
}

/** The parts of a remote link, unchecked. Links are pasted from a chat, so punctuation may follow the secret. */
export function readRemoteLink(hash: string): { route: string; secret: string } | undefined {
  const parts = /^#\/join\b\/?([^/]*)\/?([\w-]*)/.exec(hash);
  return parts ? { route: parts[1] ?? '', secret: parts[2] ?? '' } : undefined;
}

/** Another seat at this table, reached in the way that this page is. */
export function neighbourLink(secret: string): string {
  return seatLink(secret, readRemoteLink(location.hash)?.route);
}

/** `id` names a check, a formula or only a rule set. */
export function calculatorLink(id?: string, values: Readonly<Record<string, string>> = {}): string {
  const query = String(new URLSearchParams(values));
  return `#/calculator${id ? `/${id}` : ''}${query && `?${query}`}`;
}

/** The secret in the page's address, and the table if it is the GM's. */
export function useTicket(): Ticket {
  return useParams<{ secret: string; table?: string }>();
}

export function useHash(): string {
  return `#${useHashLocation()[0]}`;
}
