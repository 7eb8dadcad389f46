import ky, { type Options } from 'ky';
import type { Position } from '../forecast/tally.js';
import type { Seat } from '../model/vocabulary.js';
import type { CatalogText } from '../prep/catalog-file.js';
import type { LibraryFile, Lobby, NewTableReply, NextRun, Saved, SeatState } from '../table/protocol.js';
import { whileBusy } from './ui/presses.js';

const SAVE_PATIENCE_MS = 10_000;

/** Browsers let a request outlive its page only up to 64 kB. A character can take three bytes. */
const LONGEST_KEPT_ALIVE = 20_000;

// Restoring a table can take minutes, and whoever wants a retry asks for it.
const api = ky.create({ prefixUrl: '/api', timeout: false, retry: 0, throwHttpErrors: false });

let held: Promise<unknown> = Promise.resolve();

/** Later calls wait for this save, so that the next page sees what the last one wrote. */
export function holdCallsUntil(saved: Promise<void>): void {
  held = saved;
}

export function fetchLobby(secret: string): Promise<Lobby> {
  return call(secret, 'GET', 'lobby');
}

/** At a new table, or as the next run of the one named. */
export function startRun(secret: string, wanted: NextRun, table?: string): Promise<NewTableReply> {
  return call(secret, 'POST', table ? `tables/${table}/next` : 'tables', { json: wanted });
}

export async function exportTable(secret: string, id: string): Promise<string> {
  return (await call<{ text: string }>(secret, 'GET', `tables/${id}/export`)).text;
}

export function restoreTable(secret: string, file: File): Promise<{ id: string }> {
  return call(secret, 'POST', 'restore', {
    searchParams: { fileName: file.name },
    body: new Blob([file], { type: 'application/octet-stream' }),
  });
}

export function deleteTable(secret: string, id: string): Promise<void> {
  return call(secret, 'DELETE', `tables/${id}`);
}

export function fetchShipped(secret: string, name: string): Promise<Position & { readonly text: string }> {
  return call(secret, 'GET', `shipped/${encodeURIComponent(name)}`);
}

export function fetchPosition(secret: string, id: string): Promise<Position> {
  return call(secret, 'GET', `tables/${id}/position`);
}

export function fetchCrewView(secret: string, id: string): Promise<SeatState> {
  return call(secret, 'GET', `tables/${id}/crew`);
}

export function letPhonesJoin(secret: string): Promise<void> {
  return call(secret, 'POST', 'lan');
}

export function shutPhonesOut(secret: string): Promise<void> {
  return call(secret, 'DELETE', 'lan');
}

export function revokeLink(secret: string, id: string, seat: Seat): Promise<void> {
  return call(secret, 'POST', `tables/${id}/revoke`, { json: { seat } });
}

export async function addToLibrary(secret: string, text: string, fileName?: string): Promise<string> {
  return (await call<{ id: string }>(secret, 'POST', 'library', { json: { text, fileName } })).id;
}

export function fetchFile(secret: string, id: string): Promise<LibraryFile> {
  return call(secret, 'GET', `library/${id}`);
}

export function fetchCatalogs(secret: string): Promise<CatalogText[]> {
  return call(secret, 'GET', 'catalogs');
}

export function saveFile(secret: string, id: string, file: LibraryFile): Promise<Saved> {
  return request(secret, 'PUT', `library/${id}`, {
    json: file,
    keepalive: JSON.stringify(file).length <= LONGEST_KEPT_ALIVE,
    signal: AbortSignal.timeout(SAVE_PATIENCE_MS),
  });
}

export function deleteFile(secret: string, id: string): Promise<void> {
  return call(secret, 'DELETE', `library/${id}`);
}

export function restoreFile(secret: string, id: string): Promise<void> {
  return call(secret, 'POST', `library/${id}/restore`);
}

function call<Value>(secret: string, method: string, path: string, options?: Options): Promise<Value> {
  return whileBusy(held.then(() => request<Value>(secret, method, path, options)));
}

/** Throws an error whose message is fit to show. */
async function request<Value>(secret: string, method: string, path: string, options?: Options): Promise<Value> {
  const response = await api(path, { ...options, method, headers: { authorization: `Bearer ${secret}` } }).catch(
    unanswered,
  );
  // A proxy answers for a stopped server with a page of its own.
  const reply = await response.json<Value & { error?: string }>().catch(unanswered);
  if (!response.ok) throw new Error(reply.error);
  return reply;
}

function unanswered(): never {
  throw new Error('Paydata does not answer. Check that it is still running, and try again.');
}
