import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { InputError } from '../../dice/input-error.js';
import { LONGEST_RELAYED } from '../../remote/relay-frames.js';
import { WaitingRoom } from '../../table/connection-limits.js';
import { portError } from '../network.js';
import { RELAY_LIMITS, type RelayLimits } from './limits.js';
import { Peers } from './peers.js';
import { Rooms } from './rooms.js';

const NO_SUCH_ADDRESS = ['EADDRNOTAVAIL', 'EAFNOSUPPORT'];

export interface RelayOptions {
  readonly port: number;
  readonly host?: string;
  readonly limits?: Partial<RelayLimits>;
}

export interface RunningRelay {
  /** Where it listens, such as `ws://127.0.0.1:4118`. */
  readonly url: string;
  close(): Promise<void>;
}

/** Forwards frames between each host and its guests. It keeps nothing, and the frames are sealed against it. */
export async function startRelay({ port, host = '127.0.0.1', ...options }: RelayOptions): Promise<RunningRelay> {
  const limits = { ...RELAY_LIMITS, ...options.limits };
  const peers = new Peers(limits);
  const rooms = new Rooms(limits);
  const waiting = new WaitingRoom<Duplex>({ joinMs: limits.helloMs, unseated: limits.unnamed }, (idle) =>
    idle.destroy(),
  );
  const sockets = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: LONGEST_RELAYED });
  const server = createServer(answerRequest);

  // The wait starts here, so that it covers a connection that never asks for a WebSocket.
  server.on('connection', (connection) => {
    waiting.enter(connection);
    connection.once('close', () => waiting.leave(connection));
  });
  server.on('upgrade', (request, connection, head) =>
    sockets.handleUpgrade(request, connection, head, (socket) =>
      rooms.greet(peers.add(socket), () => waiting.leave(connection)),
    ),
  );
  await once(server.listen(port, host), 'listening').catch((thrown) => {
    if (!NO_SUCH_ADDRESS.includes(thrown.code)) throw portError(port, thrown);
    throw new InputError(`${host} is not an address of this computer. Pick another with --host.`);
  });

  const timer = setInterval(() => {
    for (const peer of peers) peer.checkPulse();
    rooms.sweep();
  }, limits.pingMs);

  return {
    url: `ws://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      clearInterval(timer);
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      // Guests come after their hosts, and would otherwise be told that the GM has left.
      for (const peer of [...peers].reverse()) peer.close('stopping');
      await closed;
    },
  };
}

/** A proxy may put the relay under any path, and leave the path on. */
function answerRequest({ url = '' }: IncomingMessage, response: ServerResponse): void {
  const isHealth = /\/health(\?|$)/.test(url);
  response.writeHead(isHealth ? 200 : 426, {
    'content-type': 'text/plain',
    ...(!isHealth && { upgrade: 'websocket' }),
  });
  response.end(isHealth ? 'ok\n' : 'This is a Paydata relay. Give its address to Paydata, with wss:// in front.\n');
}
