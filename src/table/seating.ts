import { difference, isEqual } from 'es-toolkit';
import type { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import type { RuleSets } from '../kit/rule-sets.js';
import { LIMITS } from '../model/limits.js';
import { isCrew, type Seat } from '../model/vocabulary.js';
import type { Run } from '../run/run.js';
import { isSeated, withSeated } from '../run/seated.js';
import { type CrewOffer, crewOffer, type SeatRequest, seatRequestSchema } from './crew-seats.js';
import { Feeds } from './discord/feeds.js';
import { publicMessage } from './failures.js';
import type { Host } from './host.js';
import { checkedMessage, lineRangeSchema, orderSchema, ticketSchema } from './messages.js';
import type { OpenTable, Updates } from './open-table.js';
import {
  HACKER_ABSENT,
  type Invitations,
  type Lines,
  MEMBER_ABSENT,
  type Order,
  type Reply,
  type Ticket,
  type Welcome,
  WRONG_LINK,
} from './protocol.js';
import { Queues } from './queues.js';
import { playerSeats, seatsOf } from './seats.js';
import { Tables } from './tables.js';

/** Called once. A value is given in the table's turn, so that it keeps its order with the updates. */
export type OnReply<Value> = (reply: Reply<Value>) => void;

interface Sitting {
  readonly open: OpenTable;
  readonly seat: Seat;
}

/**
 * Who sits where. The host hands it each page's messages unchecked, and it tells every page what follows from them.
 * A refusal or a fault is a reply, so the host need not wait for the promise that a message gives.
 */
export class Seating<Page> {
  readonly tables: Tables;
  readonly feeds: Feeds;
  readonly #sittings = new Map<Page, Sitting>();
  /** By table. */
  readonly #pages = new Map<string, ReadonlyMap<Page, Seat>>();
  /** A page's table is known only once it has joined, so its messages queue here before they queue there. */
  readonly #messages = new Queues<Page>();

  constructor(
    ruleSets: RuleSets,
    private readonly host: Host<Page>,
    newSeed?: () => string,
  ) {
    this.tables = new Tables(ruleSets, host.store, newSeed);
    this.feeds = new Feeds(this.tables, host.discord);
  }

  join(page: Page, message: unknown, reply: OnReply<Welcome>): Promise<void> {
    return this.#receive(page, reply, async () => {
      const ticket = checkedMessage(ticketSchema, message);
      const { id, seat } = await this.tables.placeFor(ticket);
      await this.tables.at(id, async (open) => {
        await this.#admit(page, { open, seat }, ticket);
        reply({ value: this.#sit(page, { open, seat }) });
      });
    });
  }

  order(page: Page, message: unknown, reply: OnReply<'done' | 'stale'>): Promise<void> {
    return this.#fromSeat(page, message, orderSchema, reply, (sitting, order) => this.#order(sitting, order));
  }

  claim(page: Page, message: unknown, reply: OnReply<Seat>): Promise<void> {
    return this.#fromSeat(page, message, seatRequestSchema, reply, (sitting, request) => this.#claim(sitting, request));
  }

  lines(page: Page, message: unknown, reply: OnReply<Lines>): Promise<void> {
    return this.#fromSeat(page, message, lineRangeSchema, reply, async ({ open, seat }, { from, to }) => ({
      from,
      lines: open.table.catchUp(seat).log.lines.slice(from, to),
    }));
  }

  /** For any page that has gone, with a seat or without. What it sent before it went is still done. */
  leave(page: Page): Promise<void> {
    return this.#messages.run(page, async () => {
      const sitting = this.#sittings.get(page);
      if (sitting) await this.tables.inTurn(sitting.open.id, () => this.#unseat(page));
    });
  }

  /** For what the GM does that is too large for an order, such as starting the next run. */
  change(id: string, make: (run: Run) => Run): Promise<void> {
    return this.tables.at(id, (open) => this.#change(open, make, 'gm'));
  }

  delete(id: string): Promise<void> {
    return this.tables.delete(id, () => {
      this.feeds.drop(id);
      this.#sendAway(this.#pagesAt(id), 'The GM has deleted this table.');
    });
  }

  revoke(id: string, seat: string): Promise<void> {
    return this.tables.at(id, async (open) => {
      const before = open.table.run;
      const updates = await open.revoke(seat);
      this.#sendAway(this.#pagesAt(id, seat), 'The GM has revoked this link. Ask for the new one.');
      this.#announce(open, before, updates);
      this.sendInvitations([id]);
    });
  }

  /** Brings the links up to date on the GM's pages, and the address on the shared screens. */
  sendInvitations(ids: Iterable<string> = this.#pages.keys()): void {
    for (const page of [...ids].flatMap((id) => this.#pagesAt(id))) {
      const { invitations, offer } = this.#invitationsFor(this.#sittingOf(page));
      if (invitations) this.host.send(page, 'invitations', invitations);
      if (offer) this.host.send(page, 'offer', offer);
    }
  }

  /** Resolves once all that has been asked is done. A host that has stopped listening may then close its store. */
  async settled(): Promise<void> {
    await this.#messages.settled();
    await this.tables.settled();
  }

  #receive(page: Page, reply: OnReply<never>, handle: () => Promise<void>): Promise<void> {
    return this.#messages.run(page, () => handle().catch((thrown) => reply({ error: publicMessage(thrown) })));
  }

  #fromSeat<Message, Value>(
    page: Page,
    message: unknown,
    schema: z.ZodType<Message>,
    reply: OnReply<Value>,
    handle: (sitting: Sitting, message: Message) => Promise<Value>,
  ): Promise<void> {
    return this.#receive(page, reply, async () => {
      const checked = checkedMessage(schema, message);
      const { id } = this.#sittingOf(page).open;
      // The page may be sent away while it waits, so its seat is looked up again.
      await this.tables.inTurn(id, async () => reply({ value: await handle(this.#sittingOf(page), checked) }));
    });
  }

  async #admit(page: Page, { open, seat }: Sitting, { secret, looking }: Ticket): Promise<void> {
    // The link may have been revoked while the page waited.
    if (seat !== 'gm' && !open.hasLink(secret)) throw new InputError(WRONG_LINK);
    if (this.#sittings.has(page)) throw new InputError('This connection already has a seat.');
    // A player who fills the table must not keep out the GM, who can revoke their link.
    const counted = seat === 'gm' ? this.#pagesAt(open.id, seat) : this.#pagesAt(open.id);
    if (counted.length >= LIMITS.connections) {
      throw new InputError(
        `This table has reached its limit of ${LIMITS.connections} connections. Close a page and try again.`,
      );
    }
    if (!seatsOf(open.table.scenario).includes(seat)) throw new InputError(whyAbsent(seat));
    if (isCrew(seat) && !looking && !isSeated(open.table.run, seat))
      await this.#change(open, (run) => withSeated(run, seat), seat);
  }

  #sit(page: Page, sitting: Sitting): Welcome {
    const { open, seat } = sitting;
    const connections = seat === 'gm' ? this.#connectedAt(open.id) : undefined;
    const welcome = { ...this.#invitationsFor(sitting), connections, state: open.table.sit(seat) };
    this.#sittings.set(page, sitting);
    this.#pages.set(open.id, new Map(this.#pages.get(open.id)).set(page, seat));
    if (seat !== 'gm' && this.#pagesAt(open.id, seat).length === 1) this.#sendConnections(open.id);
    return welcome;
  }

  #unseat(page: Page): void {
    const sitting = this.#sittings.get(page);
    if (!sitting) return;
    const { open, seat } = sitting;
    const others = new Map(this.#pages.get(open.id));
    others.delete(page);
    this.#sittings.delete(page);
    if (others.size > 0) this.#pages.set(open.id, others);
    else this.#pages.delete(open.id);
    if (this.#pagesAt(open.id, seat).length > 0) return;
    open.table.leave(seat);
    this.#sendConnections(open.id);
  }

  #sendConnections(id: string): void {
    for (const page of this.#pagesAt(id, 'gm')) this.host.send(page, 'connections', this.#connectedAt(id));
  }

  #connectedAt(id: string): Seat[] {
    return [...new Set(this.#pages.get(id)?.values())].filter((seat) => seat !== 'gm');
  }

  async #claim({ open, seat: from }: Sitting, request: SeatRequest): Promise<Seat> {
    if (from !== 'crew') throw new InputError('This page has a seat already.');
    const before = open.table.run;
    const { seat, updates } = await open.claim(request);
    if (!updates) return seat;
    this.#sendAway(this.#pagesAt(open.id, seat), 'Another player has taken this seat over from the autopilot.');
    this.#announce(open, before, updates);
    if ('member' in request) this.sendInvitations([open.id]);
    return seat;
  }

  async #order({ open, seat }: Sitting, order: Order): Promise<'done' | 'stale'> {
    const before = open.table.run;
    const updates = await open.order(seat, order);
    if (!updates) return 'stale';
    this.#announce(open, before, updates);
    return 'done';
  }

  async #change(open: OpenTable, make: (run: Run) => Run, sender: Seat): Promise<void> {
    const before = open.table.run;
    this.#announce(open, before, await open.change(make, sender));
  }

  #announce({ id, table: { run } }: OpenTable, earlier: Run, updates: Updates): void {
    const [before, after] = [earlier.scenario, run.scenario];
    const isReseated = after !== before && !isEqual(playerSeats(before), playerSeats(after));
    if (isReseated)
      for (const seat of difference(seatsOf(before), seatsOf(after)))
        this.#sendAway(this.#pagesAt(id, seat), whyAbsent(seat));
    for (const [page, seat] of this.#pages.get(id) ?? []) {
      const update = updates.get(seat);
      if (update) this.host.send(page, 'update', update);
    }
    if (isReseated) this.sendInvitations([id]);
    this.feeds.hear(id, earlier, run);
  }

  #sendAway(pages: readonly Page[], reason: string): void {
    for (const page of pages) {
      this.#unseat(page);
      this.host.send(page, 'closed', reason);
      this.host.disconnect(page);
    }
  }

  #invitationsFor({ open, seat }: Sitting): { invitations?: Invitations; offer?: CrewOffer } {
    if (seat === 'gm') return { invitations: { invites: open.invites, ...this.host.reach() } };
    const offer = seat === 'crew' ? crewOffer(open.table.run.rules) : undefined;
    const { address, route } = this.host.reach();
    return { offer: offer && { ...offer, address, route } };
  }

  #sittingOf(page: Page): Sitting {
    const sitting = this.#sittings.get(page);
    if (!sitting) throw new InputError('Join a table first.');
    return sitting;
  }

  /** Without a seat, all of the table's. */
  #pagesAt(id: string, wanted?: string): Page[] {
    return [...(this.#pages.get(id) ?? [])].filter(([, seat]) => seat === (wanted ?? seat)).map(([page]) => page);
  }
}

function whyAbsent(seat: Seat): string {
  return isCrew(seat) ? MEMBER_ABSENT : HACKER_ABSENT;
}
