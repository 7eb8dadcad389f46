import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { attempt, difference } from 'es-toolkit';
import { Server, type Socket } from 'socket.io';
import { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import { LIMITS } from '../model/limits.js';
import type { Seat } from '../model/vocabulary.js';
import { commandSchema } from '../table/commands.js';
import {
  type ClientEvents,
  HACKER_ABSENT,
  type Invitations,
  LONGEST_READ,
  type Reply,
  type ServerEvents,
  type Ticket,
  type Update,
  type Welcome,
} from '../table/protocol.js';
import { answering } from './answering.js';
import { allowance, type SocketLimits, WaitingRoom } from './socket-limits.js';
import type { Place, Tables } from './tables.js';
import { TOO_MANY_WRONG, type WrongSecrets } from './wrong-secrets.js';

const ticketSchema = z.object({ secret: z.string().max(100), table: z.string().max(100).optional() });
const orderSchema = z.object({ version: z.int(), command: commandSchema });

/** The GM's commands that can bring a hacker into the run, rename one or take one out. */
const SEATING = ['form', 'accept', 'undo', 'redo'];

const TOO_FAST: Reply<never> = { error: 'That was too much at once, so nothing was done. Wait a second.' };

type Connection = Socket<ClientEvents, ServerEvents, Record<string, never>, { place?: Place }>;

/** Carries orders from the seats to their tables, and each seat's updates back. */
export class Sockets {
  readonly #io: Server<ClientEvents, ServerEvents, Record<string, never>, Connection['data']>;
  readonly #waiting: WaitingRoom;

  /** `reach` says how other devices can get to the server. */
  constructor(
    http: HttpServer,
    private readonly tables: Tables,
    private readonly reach: () => Omit<Invitations, 'invites'>,
    private readonly wrongSecrets: WrongSecrets,
    limits: SocketLimits,
  ) {
    this.#waiting = new WaitingRoom(limits);
    this.#io = new Server(http, {
      serveClient: false,
      maxHttpBufferSize: LONGEST_READ,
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
    });
    this.#io.on('connection', (socket: Connection) => {
      socket.use((message, next) => {
        if (allowances.get(socket.conn)?.()) return next();
        const reply: unknown = message.at(-1);
        if (typeof reply === 'function') reply(TOO_FAST);
      });
      socket.on(
        'join',
        answering(ticketSchema, (ticket) => this.#join(socket, this.#placeFor(socket, ticket))),
      );
      socket.on(
        'order',
        answering(orderSchema, (order) => this.#order(socket, order)),
      );
      socket.on('disconnect', () => this.#leave(socket));
    });
  }

  closeTable(id: string): void {
    this.#sendAway(id, 'The GM has deleted this table.');
  }

  closeSeat(place: Place): void {
    this.#sendAway(roomOf(place), 'The GM has revoked this link. Ask for the new one.');
  }

  sendUpdates(id: string, updates: ReadonlyMap<Seat, Update>): void {
    for (const [seat, update] of updates) this.#io.to(roomOf({ id, seat })).emit('update', update);
  }

  /** Brings the links up to date on each of the GM's pages. */
  sendInvitations(): void {
    for (const socket of this.#io.sockets.sockets.values()) {
      const { place } = socket.data;
      if (place?.seat === 'gm') socket.emit('invitations', this.#invitations(place.id));
    }
  }

  /** Drops the transports only, so that pages keep trying and come back after a restart. */
  close(): void {
    this.#io.engine.close();
  }

  #placeFor(socket: Connection, ticket: Ticket): Place {
    const [refusal, place] = attempt(() => this.tables.placeFor(ticket));
    if (place) return place;
    if (!(refusal instanceof InputError) || this.wrongSecrets.tolerate()) throw refusal;
    // After the reply has gone out.
    setImmediate(() => socket.disconnect(true));
    throw new InputError(`${refusal.message} ${TOO_MANY_WRONG}`);
  }

  #join(socket: Connection, place: Place): Welcome {
    if (socket.data.place) throw new InputError('This connection already has a seat.');
    if (this.#present(place.id) >= LIMITS.connections) {
      throw new InputError(
        `This table has reached its limit of ${LIMITS.connections} connections. Close a page and try again.`,
      );
    }
    if (place.seat !== 'gm' && !this.#playerSeats(place.id).includes(place.seat)) throw new InputError(HACKER_ABSENT);
    const update = this.tables.catchUp(place);
    socket.data.place = place;
    this.#waiting.leave(socket.conn);
    void socket.join([place.id, roomOf(place)]);
    if (place.seat !== 'gm') return { update };
    return { update, invitations: this.#invitations(place.id) };
  }

  #invitations(id: string): Invitations {
    return { invites: this.tables.invites(id), ...this.reach() };
  }

  #sendAway(room: string, reason: string): void {
    this.#io.to(room).emit('closed', reason);
    this.#io.to(room).disconnectSockets();
  }

  #order({ data: { place } }: Connection, order: z.infer<typeof orderSchema>): 'done' | 'stale' {
    if (!place) throw new InputError('Join a table first.');
    const { type } = order.command;
    const seats = place.seat === 'gm' && SEATING.includes(type) ? this.#playerSeats(place.id) : undefined;
    const updates = this.tables.order(place, order);
    if (!updates) return 'stale';
    if (seats) this.#reseat(place.id, seats, type === 'form');
    this.sendUpdates(place.id, updates);
    if (seats) this.#io.to(roomOf(place)).emit('invitations', this.#invitations(place.id));
    return 'done';
  }

  /** A link outlasts an undo, for the sake of redo. But whoever is added under the same name is somebody new. */
  #reseat(id: string, before: readonly Seat[], areNew: boolean): void {
    const after = this.#playerSeats(id);
    for (const seat of difference(before, after)) this.#sendAway(roomOf({ id, seat }), HACKER_ABSENT);
    // The order stands even if this write fails, and the GM can then see and revoke the old link.
    if (areNew) for (const seat of difference(after, before)) attempt(() => this.tables.revoke(id, seat));
  }

  #playerSeats(id: string): Seat[] {
    return this.tables.invites(id).map(({ seat }) => seat);
  }

  #leave({ conn, data: { place } }: Connection): void {
    if (!place) return;
    if (conn.readyState === 'open') this.#waiting.enter(conn);
    if (this.#present(place.id) === 0) this.tables.release(place.id);
  }

  #present(id: string): number {
    return this.#io.sockets.adapter.rooms.get(id)?.size ?? 0;
  }

  /** Browsers let any site open a socket, and name that site in the Origin header. */
  #isOwnPage({ headers: { origin, host } }: IncomingMessage): boolean {
    if (origin === undefined) return true;
    return URL.canParse(origin) && (new URL(origin).host === host || origin === this.reach().address);
  }
}

function roomOf({ id, seat }: Place): string {
  return `${id}/${seat}`;
}
