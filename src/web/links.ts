import { useParams } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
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

/** The GM's table, as one of the players sees it. */
export function seeAsLink(secret: string, table: string, seat: Seat): string {
  return `${tableLink(secret, table)}/as/${encodeURIComponent(seat)}`;
}

export function seatLink(origin: string, secret: string): string {
  return `${origin}/#/seat/${secret}`;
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
