import { attempt, difference, isEqual } from 'es-toolkit';
import { InputError } from '../dice/input-error.js';
import type { RuleSets } from '../kit/rule-sets.js';
import { LIMITS } from '../model/limits.js';
import type { Scenario } from '../model/scenario.js';
import { isCrew, type Seat } from '../model/vocabulary.js';
import type { Run } from '../run/run.js';
import { handBack, isSeated, withSeated } from '../run/seated.js';
import { type CrewOffer, crewOffer, type SeatRequest, seatRequestSchema } from './crew-seats.js';
import type { Host, Place } from './host.js';
import { lineRangeSchema, orderSchema, replyTo, ticketSchema } from './messages.js';
import {
  HACKER_ABSENT,
  type Invitations,
  type Lines,
  MEMBER_ABSENT,
  type Order,
  type Reply,
  type Ticket,
  type Update,
  type Welcome,
} from './protocol.js';
import { playerSeats, seatsOf } from './seats.js';
import { Tables } from './tables.js';

/** Who sits where. The host hands it each page's messages unchecked, and it tells every page what follows from them. */
export class Seating<Page> {
  readonly tables: Tables;
  readonly #places = new Map<Page, Place>();
  /** By table. */
  readonly #pages = new Map<string, ReadonlyMap<Page, Seat>>();

  constructor(
    ruleSets: RuleSets,
    private readonly host: Host<Page>,
    newSeed?: () => string,
  ) {
    this.tables = new Tables(ruleSets, host.store, newSeed);
  }

  join(page: Page, message: unknown): Reply<Welcome> {
    return replyTo(message, ticketSchema, (ticket) => this.#join(page, ticket));
  }

  order(page: Page, message: unknown): Reply<'done' | 'stale'> {
    return replyTo(message, orderSchema, (order) => this.#order(this.#placeOf(page), order));
  }

  claim(page: Page, message: unknown): Reply<Seat> {
    return replyTo(message, seatRequestSchema, (request) => this.#claim(this.#placeOf(page), request));
  }

  lines(page: Page, message: unknown): Reply<Lines> {
    return replyTo(message, lineRangeSchema, ({ from, to }) => ({
      from,
      lines: this.tables.catchUp(this.#placeOf(page)).log.lines.slice(from, to),
    }));
  }

  leave(page: Page): void {
    const place = this.#places.get(page);
    if (!place) return;
    const { id, seat } = place;
    const others = new Map(this.#pages.get(id));
    others.delete(page);
    this.#places.delete(page);
    if (others.size === 0) {
      this.#pages.delete(id);
      this.tables.release(id);
      return;
    }
    this.#pages.set(id, others);
    if (this.#pagesAt(id, seat).length === 0) this.tables.open(id).leave(seat);
  }

  /** For what the GM does that is too large for an order, such as starting the next run. */
  change(id: string, make: (run: Run) => Run, sender?: Seat): void {
    const { scenario } = this.tables.open(id);
    this.#announce(id, scenario, this.tables.change(id, make, sender));
  }

  delete(id: string): void {
    this.tables.delete(id);
    const pages = this.#pagesAt(id);
    this.#pages.delete(id);
    this.#sendAway(pages, 'The GM has deleted this table.');
  }

  revoke(id: string, seat: string): void {
    this.tables.revoke(id, seat);
    this.#sendAway(this.#pagesAt(id, seat), 'The GM has revoked this link. Ask for the new one.');
    // Nobody can play the seat until its new link is opened, and the round must not wait for that.
    if (isSeated(this.tables.open(id).run, seat)) this.change(id, (run) => handBack(run, seat));
    this.sendInvitations([id]);
  }

  /** Brings the links up to date on the GM's pages, and the address on the shared screens. */
  sendInvitations(ids: Iterable<string> = this.#pages.keys()): void {
    for (const id of ids) {
      for (const page of this.#pagesAt(id, 'gm')) this.host.send(page, 'invitations', this.#invitations(id));
      const offer = this.#offer(id);
      if (offer) for (const page of this.#pagesAt(id, 'crew')) this.host.send(page, 'offer', offer);
    }
  }

  #join(page: Page, ticket: Ticket): Welcome {
    const place = this.tables.placeFor(ticket);
    const { id, seat } = place;
    if (this.#places.has(page)) throw new InputError('This connection already has a seat.');
    if (this.#pagesAt(id).length >= LIMITS.connections) {
      throw new InputError(
        `This table has reached its limit of ${LIMITS.connections} connections. Close a page and try again.`,
      );
    }
    const table = this.tables.open(id);
    if (!seatsOf(table.scenario).includes(seat)) throw new InputError(whyAbsent(seat));
    if (isCrew(seat) && !ticket.looking && !isSeated(table.run, seat))
      this.change(id, (run) => withSeated(run, seat), seat);
    const invitations = seat === 'gm' ? this.#invitations(id) : undefined;
    const state = table.sit(seat);
    this.#places.set(page, place);
    this.#pages.set(id, new Map(this.#pages.get(id)).set(page, seat));
    return { state, invitations, offer: seat === 'crew' ? this.#offer(id) : undefined };
  }

  #claim({ id, seat: from }: Place, request: SeatRequest): Seat {
    if (from !== 'crew') throw new InputError('This page has a seat already.');
    const { scenario } = this.tables.open(id);
    const { seat, updates } = this.tables.claim(id, request);
    if (!updates) return seat;
    this.#sendAway(this.#pagesAt(id, seat), 'Another player has taken this seat over from the autopilot.');
    this.#announce(id, scenario, updates);
    if ('member' in request) this.sendInvitations([id]);
    return seat;
  }

  #order(place: Place, order: Order): 'done' | 'stale' {
    const { id } = place;
    const table = this.tables.open(id);
    const before = table.scenario;
    const updates = this.tables.order(place, order);
    if (!updates) return 'stale';
    // A link outlasts an undo, for the sake of redo. But whoever is added under the same name is somebody new.
    // The order stands even if this write fails, and the GM can then see and revoke the old link.
    if (order.command.type === 'form')
      for (const seat of difference(seatsOf(table.scenario), seatsOf(before)))
        attempt(() => this.tables.revoke(id, seat));
    this.#announce(id, before, updates);
    return 'done';
  }

  #announce(id: string, before: Scenario, updates: ReadonlyMap<Seat, Update>): void {
    const after = this.tables.open(id).scenario;
    const isReseated = after !== before && !isEqual(playerSeats(before), playerSeats(after));
    if (isReseated)
      for (const seat of difference(seatsOf(before), seatsOf(after)))
        this.#sendAway(this.#pagesAt(id, seat), whyAbsent(seat));
    for (const [page, seat] of this.#pages.get(id) ?? []) {
      const update = updates.get(seat);
      if (update) this.host.send(page, 'update', update);
    }
    if (isReseated) this.sendInvitations([id]);
  }

  #sendAway(pages: readonly Page[], reason: string): void {
    for (const page of pages) {
      this.leave(page);
      this.host.send(page, 'closed', reason);
      this.host.disconnect(page);
    }
  }

  #invitations(id: string): Invitations {
    return { invites: this.tables.invites(id), ...this.host.reach() };
  }

  #offer(id: string): CrewOffer | undefined {
    const offer = crewOffer(this.tables.open(id).run.rules);
    const { address, route } = this.host.reach();
    return offer && { ...offer, address, route };
  }

  #placeOf(page: Page): Place {
    const place = this.#places.get(page);
    if (!place) throw new InputError('Join a table first.');
    return place;
  }

  /** Without a seat, all of the table's. */
  #pagesAt(id: string, wanted?: string): Page[] {
    return [...(this.#pages.get(id) ?? [])].filter(([, seat]) => seat === (wanted ?? seat)).map(([page]) => page);
  }
}

function whyAbsent(seat: Seat): string {
  return isCrew(seat) ? MEMBER_ABSENT : HACKER_ABSENT;
}
