import { difference, unionBy } from 'es-toolkit';
import { InputError } from '../dice/input-error.js';
import { isCrew, type Seat } from '../model/vocabulary.js';
import type { Run } from '../run/run.js';
import { handBack, isSeated } from '../run/seated.js';
import type { Head } from '../storage/stored-table.js';
import { type SeatRequest, withPlayer } from './crew-seats.js';
import type { Link, TableStore } from './host.js';
import { type Invite, type Order, type Update, WRONG_LINK } from './protocol.js';
import { playerSeats, seatsOf } from './seats.js';
import { newSecret } from './secrets.js';
import type { Pending, Table } from './table.js';

export type Updates = Map<Seat, Update>;

/**
 * A stored table in memory, with its links. Each change is one write, and happens only once that is done. So it may be
 * read at any time, but changed only in its turn, which `Tables` gives.
 */
export class OpenTable {
  constructor(
    readonly id: string,
    readonly table: Table,
    private links: readonly Link[],
    private readonly store: TableStore,
  ) {}

  get invites(): Invite[] {
    return playerSeats(this.table.scenario).flatMap((player) =>
      this.links.filter(({ seat }) => seat === player.seat).map(({ secret }) => ({ ...player, secret })),
    );
  }

  hasLink(secret: string): boolean {
    return this.links.some((link) => link.secret === secret);
  }

  /** Gives nothing if the order is stale. */
  async order(from: Seat, order: Order): Promise<Updates | undefined> {
    const pending = this.table.order(from, order);
    if (!pending) return undefined;
    // A link outlasts an undo, for the sake of redo. But whoever is added under the same name is somebody new.
    const added =
      order.command.type === 'form' ? difference(seatsOf(pending.run.scenario), seatsOf(this.table.scenario)) : [];
    return this.#save(pending, added.map(newLink));
  }

  async change(make: (run: Run) => Run, sender: Seat = 'gm'): Promise<Updates> {
    return this.#save(this.table.change(sender, make(this.table.run)));
  }

  /** The seat's old link stops working in the same write, so that whoever had it has no way in. */
  async claim(request: SeatRequest): Promise<{ seat: Seat; updates?: Updates }> {
    const { secret } = request;
    const granted = await this.store.placeOf(secret);
    if (granted?.id === this.id && isCrew(granted.seat)) return { seat: granted.seat };
    if (granted) throw new InputError(WRONG_LINK);
    const [run, seat] = withPlayer(this.table.run, request);
    return { seat, updates: await this.#save(this.table.change('crew', run), [{ seat, secret }]) };
  }

  /** Gives a player's seat a new secret. */
  async revoke(seat: string): Promise<Updates> {
    const old = this.invites.find((invite) => invite.seat === seat);
    if (!old) throw new InputError('This table has no link for that seat.');
    const link = newLink(old.seat);
    const { run } = this.table;
    // Nobody can play the seat until its new link is opened, and the round must not wait for that.
    if (isSeated(run, seat)) return this.#save(this.table.change('gm', handBack(run, seat)), [link]);
    await this.store.replaceSecret(old.secret, link.secret);
    this.#keep([link]);
    return new Map();
  }

  async #save({ change, commit }: Pending, given: readonly Link[] = []): Promise<Updates> {
    const links = [...given, ...missingLinks(change.head, [...given, ...this.links])];
    await this.store.write(this.id, change, links);
    this.#keep(links);
    return commit();
  }

  #keep(links: readonly Link[]): void {
    this.links = unionBy(links, this.links, ({ seat }) => seat);
  }
}

/** A new one for each player's seat that has none. */
export function missingLinks({ versions }: Head, links: readonly Link[]): Link[] {
  const linked: Seat[] = ['gm', ...links.map(({ seat }) => seat)];
  return difference(Object.keys(versions) as Seat[], linked).map(newLink);
}

function newLink(seat: Seat): Link {
  return { seat, secret: newSecret() };
}
