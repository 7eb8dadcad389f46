import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { RULE_SETS } from '../../rulesets/index.js';
import { TWO_HACKERS } from '../../table/testing/scenarios.js';
import { updated } from '../../table/updates.js';
import { startServer } from '../server.js';

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'paydata-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Stands in for the local network, so that no test opens a real interface. */
export const LAN = '127.0.0.2';

/** A real server on loopback, which stops with the test. */
export async function serve(options = {}) {
  const data = options.data ?? tempFolder();
  const server = await startServer(RULE_SETS, { port: 0, data, newSeed: () => 'seed', findLan: () => LAN, ...options });
  onTestFinished(() => server.close());
  return { ...server, ...clientOf(server.gmLink) };
}

/** What the holder of the GM's link can do. */
export function clientOf(gmLink) {
  const { origin } = new URL(gmLink);
  const gmSecret = gmLink.split('/').at(-1);

  async function api(method, path, body, secret = gmSecret) {
    const [type, sent] = body instanceof Blob ? ['octet-stream', body] : ['json', body && JSON.stringify(body)];
    const headers = { authorization: `Bearer ${secret}`, ...(body && { 'content-type': `application/${type}` }) };
    const response = await fetch(`${origin}/api${path}`, { method, headers, body: sent });
    return { status: response.status, body: await response.json() };
  }

  /** `tape` is given the text of every packet that the server sends, from the handshake on. */
  function connect(extraHeaders = {}, tape = []) {
    const socket = io(origin, { transports: ['websocket'], reconnection: false, forceNew: true, extraHeaders });
    socket.io.engine.on('packet', ({ data }) => data && tape.push(data));
    onTestFinished(() => void socket.close());
    return new Promise((resolve, reject) => socket.on('connect', () => resolve(socket)).on('connect_error', reject));
  }

  /** A page at a seat: `states` has what it held after the welcome, and after each of the `updates`. */
  async function sit(ticket, tape = []) {
    const socket = await connect({}, tape);
    const { value, error } = await socket.emitWithAck('join', ticket);
    if (error) throw new Error(error);
    const [states, updates] = [[value.state], []];
    socket.on('update', (update) => {
      updates.push(update);
      states.push(updated(states.at(-1), update));
    });
    const order = (command) => socket.emitWithAck('order', { version: states.at(-1).version, command });
    return { socket, states, updates, order, invitations: value.invitations };
  }

  async function newTable(text = TWO_HACKERS) {
    const { id } = (await api('POST', '/tables', { fileName: 'job.yaml', text, acceptWarnings: true })).body;
    const gm = await sit({ secret: gmSecret, table: id });
    const tickets = gm.invitations.invites.map(({ seat, secret }) => [seat.replace('hacker:', ''), { secret }]);
    return { id, gm, tickets: Object.fromEntries(tickets) };
  }

  return { origin, gmSecret, api, connect, sit, newTable };
}
