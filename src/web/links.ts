import { useSyncExternalStore } from 'react';
import type { Ticket } from '../table/protocol.js';

// Secrets stand after the `#`, which browsers never send to a server or write in a Referer.

export function lobbyLink(secret: string): string {
  return `#/gm/${secret}`;
}

export function tableLink(secret: string, table: string): string {
  return `${lobbyLink(secret)}/${table}`;
}

export function seatLink(origin: string, secret: string): string {
  return `${origin}/#/seat/${secret}`;
}

/** What the page's own address opens. */
export function useTicket(): (Ticket & { readonly gm: boolean }) | undefined {
  const hash = useSyncExternalStore(onHashChange, () => location.hash);
  const [, role, secret, table] = hash.match(/^#\/(gm|seat)\/([\w-]+)(?:\/([\w-]+))?/) ?? [];
  return secret ? { gm: role === 'gm', secret, table } : undefined;
}

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}
