import ky, { type Options } from 'ky';
import type { GmApi } from '../../table/gm-api.js';

const SAVE_PATIENCE_MS = 10_000;

/** Browsers let a request outlive its page only up to 64 kB. A character can take three bytes. */
const LONGEST_KEPT_ALIVE = 20_000;

// Restoring a table can take minutes, and whoever wants a retry asks for it.
const api = ky.create({ prefixUrl: '/api', timeout: false, retry: 0, throwHttpErrors: false });

export function gmOverHttp(secret: string): GmApi {
  const call = <Value>(method: string, path: string, options?: Options): Promise<Value> =>
    request(secret, method, path, options);
  return {
    lobby: () => call('GET', 'lobby'),
    shipped: (name) => call('GET', `shipped/${encodeURIComponent(name)}`),

    startRun: (wanted, table) => call('POST', table ? `tables/${table}/next` : 'tables', { json: wanted }),
    position: (table) => call('GET', `tables/${table}/position`),
    decisions: (table) => call('GET', `tables/${table}/decisions`),
    crewView: (table) => call('GET', `tables/${table}/crew`),
    revoke: (table, seat) => call('POST', `tables/${table}/revoke`, { json: { seat } }),
    deleteTable: (table) => call('DELETE', `tables/${table}`),

    startFeed: (table, address) => call('PUT', `tables/${table}/feed`, { json: { address } }),
    stopFeed: (table) => call('DELETE', `tables/${table}/feed`),
    feedStatus: (table) => call('GET', `tables/${table}/feed`),

    exportTable: async (table) => (await call<{ text: string }>('GET', `tables/${table}/export`)).text,
    backUp: async () => (await call<{ text: string }>('GET', 'backup')).text,
    restore: (file, fileName) =>
      call('POST', 'restore', {
        searchParams: { fileName },
        body: new Blob([file], { type: 'application/octet-stream' }),
      }),

    addFile: async (text, fileName) => (await call<{ id: string }>('POST', 'library', { json: { text, fileName } })).id,
    readFile: (id) => call('GET', `library/${id}`),
    saveFile: (id, file) =>
      call('PUT', `library/${id}`, {
        json: file,
        keepalive: JSON.stringify(file).length <= LONGEST_KEPT_ALIVE,
        signal: AbortSignal.timeout(SAVE_PATIENCE_MS),
      }),
    deleteFile: (id) => call('DELETE', `library/${id}`),
    undeleteFile: (id) => call('POST', `library/${id}/restore`),
    catalogs: () => call('GET', 'catalogs'),

    pick: (role, hacker) => call('POST', 'picks', { json: { ...role, hacker } }),
    picks: (scenario) => call('GET', `picks/${encodeURIComponent(scenario)}`),
  };
}

export function letPhonesJoin(secret: string): Promise<void> {
  return request(secret, 'POST', 'lan');
}

export function shutPhonesOut(secret: string): Promise<void> {
  return request(secret, 'DELETE', 'lan');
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
