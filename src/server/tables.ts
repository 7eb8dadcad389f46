import { attempt } from 'es-toolkit';
import { InputError } from '../dice/input-error.js';
import { freshSeed } from '../dice/random.js';
import { openRun, type Run, startRun } from '../engine/run.js';
import type { Scenario } from '../engine/scenario.js';
import type { Seat } from '../engine/vocabulary.js';
import type { Position } from '../forecast/tally.js';
import { rulesOf } from '../rulesets/index.js';
import type { Invite, Order, TableCard, Ticket, Update } from '../table/protocol.js';
import { type Change, Table } from '../table/table.js';
import { newSecret, sameSecret } from './secrets.js';
import type { Store, StoredTable } from './store.js';
import { damaged, readTableFile, tableFileText } from './table-file.js';

/** A seat at one table. */
export interface Place {
  readonly id: string;
  readonly seat: Seat;
}

/** All the server's tables. Each is opened from the store when someone first comes to it. */
export class Tables {
  readonly #open = new Map<string, Table>();

  constructor(
    private readonly store: Store,
    private readonly newSeed: () => string = freshSeed,
  ) {}

  isGm(secret: string): boolean {
    return sameSecret(secret, this.store.gmSecret);
  }

  cards(): TableCard[] {
    return this.store.cards();
  }

  create(scenario: Scenario): string {
    const id = newSecret();
    const table = new Table(startRun(rulesOf(scenario), scenario, this.newSeed()));
    saving(() => this.store.create(id, scenario, table.opening));
    this.#open.set(id, table);
    return id;
  }

  delete(id: string): void {
    saving(() => this.store.delete(id));
    this.#open.delete(id);
  }

  placeFor({ secret, table }: Ticket): Place {
    const place =
      table !== undefined && this.isGm(secret) ? { id: table, seat: 'gm' as const } : this.store.seatFor(secret);
    if (!place) throw new InputError('This link does not open any seat. Ask the GM for a new one.');
    return place;
  }

  catchUp({ id, seat }: Place): Update {
    return this.#table(id).catchUp(seat);
  }

  position(id: string): Position {
    return this.#table(id).position;
  }

  invites(id: string): Invite[] {
    return this.store.invites(id, this.#table(id).scenario);
  }

  /** Gives a player's seat a new secret. */
  revoke(id: string, seat: string): Place {
    const invite = this.invites(id).find((known) => known.seat === seat);
    if (!invite) throw new InputError('This table has no link for that seat.');
    saving(() => this.store.replaceSecret(invite.secret));
    return { id, seat: invite.seat };
  }

  order({ id, seat }: Place, order: Order): Map<Seat, Update> | undefined {
    return this.#table(id).order(seat, order, (change: Change) => saving(() => this.store.write(id, change)));
  }

  change(id: string, make: (run: Run) => Run): Map<Seat, Update> {
    return this.#table(id).change('gm', make, (change) => saving(() => this.store.write(id, change)));
  }

  export(id: string): string {
    return tableFileText(this.#stored(id));
  }

  /** Always as a new table, with new links, so that nothing is ever overwritten. */
  restore(text: string, fileName: string): string {
    const stored = readTableFile(text, fileName);
    const [, table] = attempt(() => opened(stored));
    if (!table) throw damaged(fileName);
    const id = newSecret();
    saving(() => this.store.create(id, stored.scenario, table.opening));
    return id;
  }

  /** Frees a table's memory once nobody sits at it. */
  release(id: string): void {
    this.#open.delete(id);
  }

  #table(id: string): Table {
    const table = this.#open.get(id) ?? opened(this.#stored(id));
    this.#open.set(id, table);
    return table;
  }

  #stored(id: string): StoredTable {
    const stored = this.store.read(id);
    if (!stored) throw new InputError('This table no longer exists.');
    return stored;
  }
}

function opened({ scenario, head, entries }: StoredTable): Table {
  return new Table(openRun(rulesOf(scenario), { ...head, scenario, entries }), head.versions);
}

function saving(write: () => void): void {
  try {
    write();
  } catch (thrown) {
    throw new InputError(
      `That could not be saved (${(thrown as Error).message}), so nothing has changed. Check the disk and try again.`,
    );
  }
}
