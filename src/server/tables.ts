import { attempt, isEqual } from 'es-toolkit';
import { InputError } from '../dice/input-error.js';
import { freshSeed } from '../dice/random.js';
import type { Position } from '../forecast/tally.js';
import type { RuleSets } from '../kit/rule-sets.js';
import { rulesOf } from '../kit/rule-sets.js';
import type { Scenario } from '../model/scenario.js';
import type { Seat } from '../model/vocabulary.js';
import type { Run } from '../run/run.js';
import { startRun } from '../run/step.js';
import type { Change, StoredTable } from '../storage/stored-table.js';
import { stateVersionOf, upgraded } from '../storage/upgrade.js';
import type { Invite, Order, TableCard, Ticket, Update } from '../table/protocol.js';
import { Table } from '../table/table.js';
import { whyUnsaved } from './database.js';
import { newSecret, sameSecret } from './secrets.js';
import type { Store } from './store.js';
import { tableFileText } from './table-file.js';

/** A seat at one table. */
export interface Place {
  readonly id: string;
  readonly seat: Seat;
}

/** All the server's tables. Each is opened from the store when someone first comes to it. */
export class Tables {
  readonly #open = new Map<string, Table>();

  constructor(
    private readonly ruleSets: RuleSets,
    private readonly store: Store,
    private readonly newSeed: () => string = freshSeed,
  ) {
    // One table that cannot be upgraded must not keep the others shut. Whoever comes to it is told why.
    for (const { id, stateVersion, ...game } of store.stateVersions())
      attempt(() => isEqual(stateVersion, stateVersionOf(rulesOf(this.ruleSets, game))) || this.#upgraded(id));
  }

  isGm(secret: string): boolean {
    return sameSecret(secret, this.store.gmSecret);
  }

  cards(): TableCard[] {
    return this.store.cards();
  }

  create(scenario: Scenario): string {
    const id = newSecret();
    const rules = rulesOf(this.ruleSets, scenario);
    const table = new Table(startRun(rules, scenario, this.newSeed()));
    const { head, added: entries } = table.opening;
    saving(() => this.store.create(id, { stateVersion: stateVersionOf(rules), scenario, head, entries }));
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
  restore(table: StoredTable): string {
    const id = newSecret();
    saving(() => this.store.create(id, table));
    return id;
  }

  /** Frees a table's memory once nobody sits at it. */
  release(id: string): void {
    this.#open.delete(id);
  }

  #table(id: string): Table {
    const table = this.#open.get(id) ?? opened(this.ruleSets, this.#upgraded(id));
    this.#open.set(id, table);
    return table;
  }

  #upgraded(id: string): StoredTable {
    const stored = this.#stored(id);
    const table = upgraded(rulesOf(this.ruleSets, stored.scenario), stored, 'This table');
    if (table !== stored) saving(() => this.store.replace(id, table));
    return table;
  }

  #stored(id: string): StoredTable {
    const stored = this.store.read(id);
    if (!stored) throw new InputError('This table no longer exists.');
    return stored;
  }
}

function opened(ruleSets: RuleSets, table: StoredTable): Table {
  return Table.open(rulesOf(ruleSets, table.scenario), table);
}

function saving(write: () => void): void {
  try {
    write();
  } catch (thrown) {
    throw new InputError(whyUnsaved(thrown as Error));
  }
}
