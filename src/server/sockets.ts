import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { allowance, type ConnectionLimits, TOO_FAST, WaitingRoom } from '../table/connection-limits.js';
import type { Host, TableStore } from '../table/host.js';
import {
  type ClientEvents,
  LONGEST_READ,
  type Reach,
  type Reply,
  type ServerEvents,
  type Welcome,
  WRONG_LINK,
} from '../table/protocol.js';
import type { OnReply, Seating } from '../table/seating.js';
import { TOO_MANY_WRONG, type WrongSecrets } from '../table/wrong-secrets.js';
import { JSON_PARSER } from './json-parser.js';

/** In bytes. A large network's list of actions repeats itself a lot, but each socket that compresses takes memory. */
export const COMPRESSED_FROM = 100_000;

export type Connection = Socket<ClientEvents, ServerEvents>;

export function socketHost(store: TableStore, reach: () => Reach): Host<Connection> {
  return {
    store,
    reach,
    send: (socket, name, ...message) => socket.emit(name, ...message),
    disconnect: (socket) => socket.disconnect(),
  };
}

/** Carries the pages' messages to their seats, and keeps out connections that flood, idle or come from other sites. */
export class Sockets {
  readonly #io: Server<ClientEvents, ServerEvents>;
  readonly #waiting: WaitingRoom<Connection['conn']>;

  constructor(
    http: HttpServer,
    seating: Seating<Connection>,
    private readonly reach: () => Reach,
    private readonly wrongSecrets: WrongSecrets,
    limits: ConnectionLimits,
  ) {
    this.#waiting = new WaitingRoom(limits, (transport) => transport.close(true));
    this.#io = new Server(http, {
      serveClient: false,
      parser: JSON_PARSER,
      maxHttpBufferSize: LONGEST_READ,
      // The threshold counts only where each message is compressed on its own.
      perMessageDeflate: { threshold: COMPRESSED_FROM, serverNoContextTakeover: true, clientNoContextTakeover: true },
      // Wi-Fi that fades closes nothing, and by default the page would look live for 45 seconds.
      pingInterval: 5000,
      pingTimeout: 15_000,
      allowRequest: (request, decide) => decide(null, this.#isOwnPage(request)),
    });
    // Both limits go by the transport, which can stay open without a socket, or carry one after another.
    const allowances = new WeakMap<Connection['conn'], () => boolean>();
    this.#io.engine.on('connection', (transport: Connection['conn']) => {
      allowances.set(transport, allowance(limits));
      this.#waiting.enter(transport);
      transport.once('close', () => this.#waiting.leave(transport));
      transport.on('flush', forgetOnceSent);
    });
    this.#io.on('connection', (socket: Connection) => {
      socket.use((message, next) => {
        if (allowances.get(socket.conn)?.()) return next();
        const reply: unknown = message.at(-1);
        if (typeof reply === 'function') reply({ error: TOO_FAST });
      });
      socket.on(
        'join',
        replying<Welcome>((ticket, reply) =>
          seating.join(socket, ticket, (answer) => reply(this.#joined(socket, answer))),
        ),
      );
      socket.on(
        'order',
        replying((order, reply) => seating.order(socket, order, reply)),
      );
      socket.on(
        'claim',
        replying((request, reply) => seating.claim(socket, request, reply)),
      );
      socket.on(
        'lines',
        replying((range, reply) => seating.lines(socket, range, reply)),
      );
      socket.once('disconnect', () => seating.leave(socket));
    });
  }

  /** Drops the transports only, so that pages keep trying and come back after a restart. */
  close(): void {
    this.#io.engine.close();
  }

  #joined(socket: Connection, reply: Reply<Welcome>): Reply<Welcome> {
    if ('value' in reply) {
      this.#stopWaiting(socket);
      return reply;
    }
    if (reply.error !== WRONG_LINK || this.wrongSecrets.tolerate()) return reply;
    // After the reply has gone out.
    setImmediate(() => socket.disconnect(true));
    return { error: `${reply.error} ${TOO_MANY_WRONG}` };
  }

  /** A transport is out of the waiting room for as long as its socket has a seat. */
  #stopWaiting(socket: Connection): void {
    if (socket.disconnected) return;
    this.#waiting.leave(socket.conn);
    socket.once('disconnect', () => {
      if (socket.conn.readyState === 'open') this.#waiting.enter(socket.conn);
    });
  }

  /** Browsers let any site open a socket, and name that site in the Origin header. */
  #isOwnPage({ headers: { origin, host } }: IncomingMessage): boolean {
    if (origin === undefined) return true;
    return URL.canParse(origin) && (new URL(origin).host === host || origin === this.reach().address);
  }
}

/**
 * A transport's list of packets waits long enough to reach V8's old space. Left full, it would drag every message there
 * too, to stay until the next full collection.
 */
function forgetOnceSent(packets: unknown[]): void {
  queueMicrotask(() => packets.splice(0));
}

/** A message that asks for no reply is ignored. */
function replying<Value>(
  handle: (message: unknown, reply: OnReply<Value>) => void,
): (message: unknown, reply: OnReply<Value>) => void {
  return (message, reply) => {
    if (typeof reply === 'function') handle(message, reply);
  };
}
