import { attempt, difference, isEqual } from 'es-toolkit';
import { InputError } from '../dice/input-error.js';
import { freshSeed } from '../dice/random.js';
import { type RuleSets, rulesOf } from '../kit/rule-sets.js';
import type { Scenario } from '../model/scenario.js';
import { isCrew, type Seat } from '../model/vocabulary.js';
import type { Run } from '../run/run.js';
import { startRun } from '../run/step.js';
import type { Change, Head, StoredTable } from '../storage/stored-table.js';
import { stateVersionOf, upgraded } from '../storage/upgrade.js';
import { type SeatRequest, withPlayer } from './crew-seats.js';
import type { Link, Place, TableStore } from './host.js';
import {
  type Invite,
  type Order,
  type SeatState,
  type TableCard,
  type Ticket,
  type Update,
  WRONG_LINK,
} from './protocol.js';
import { playerSeats } from './seats.js';
import { newSecret } from './secrets.js';
import { Table } from './table.js';

/** All the tables in a store, and their links. Each is opened when someone first comes to it. */
export class Tables {
  readonly #open = new Map<string, Table>();

  constructor(
    private readonly ruleSets: RuleSets,
    private readonly store: TableStore,
    private readonly newSeed: () => string = freshSeed,
  ) {
    // One table that cannot be upgraded must not keep the others shut. Whoever comes to it is told why.
    for (const { id, stateVersion, ...game } of store.stateVersions())
      attempt(() => isEqual(stateVersion, stateVersionOf(rulesOf(ruleSets, game))) || this.#upgraded(id));
  }

  isGm(secret: string): boolean {
    return this.store.isGmSecret(secret);
  }

  cards(): TableCard[] {
    return this.store.cards();
  }

  create(scenario: Scenario): string {
    const rules = rulesOf(this.ruleSets, scenario);
    const { head, added: entries } = new Table(startRun(rules, scenario, this.newSeed())).opening;
    return this.restore({ stateVersion: stateVersionOf(rules), scenario, head, entries });
  }

  /** Always as a new table, with new links, so that nothing is ever overwritten. */
  restore(table: StoredTable): string {
    const id = newSecret();
    this.store.create(id, table, missingLinks(table.head, []));
    return id;
  }

  delete(id: string): void {
    this.store.delete(id);
    this.release(id);
  }

  stored(id: string): StoredTable {
    const stored = this.store.read(id);
    if (!stored) throw new InputError('This table no longer exists.');
    return stored;
  }

  open(id: string): Table {
    const known = this.#open.get(id);
    if (known) return known;
    const stored = this.#upgraded(id);
    const table = Table.open(rulesOf(this.ruleSets, stored.scenario), stored);
    this.#open.set(id, table);
    return table;
  }

  /** Frees a table's memory once nobody sits at it. */
  release(id: string): void {
    this.#open.delete(id);
  }

  placeFor({ secret, table }: Ticket): Place {
    const place =
      table !== undefined && this.isGm(secret) ? { id: table, seat: 'gm' as const } : this.store.placeOf(secret);
    if (!place) throw new InputError(WRONG_LINK);
    return place;
  }

  invites(id: string): Invite[] {
    const links = this.store.links(id);
    return playerSeats(this.open(id).scenario).flatMap((player) =>
      links.filter(({ seat }) => seat === player.seat).map(({ secret }) => ({ ...player, secret })),
    );
  }

  /** Gives a player's seat a new secret. */
  revoke(id: string, seat: string): void {
    const invite = this.invites(id).find((known) => known.seat === seat);
    if (!invite) throw new InputError('This table has no link for that seat.');
    this.store.replaceSecret(invite.secret, newSecret());
  }

  catchUp({ id, seat }: Place): SeatState {
    return this.open(id).catchUp(seat);
  }

  order({ id, seat }: Place, order: Order): Map<Seat, Update> | undefined {
    return this.open(id).order(seat, order, (change) => this.#write(id, change));
  }

  change(id: string, make: (run: Run) => Run, sender: Seat = 'gm'): Map<Seat, Update> {
    return this.open(id).change(sender, make, (change) => this.#write(id, change));
  }

  /** The seat's old link stops working in the same write, so that whoever had it has no way in. */
  claim(id: string, request: SeatRequest): { seat: Seat; updates?: Map<Seat, Update> } {
    const { secret } = request;
    const granted = this.store.placeOf(secret);
    if (granted?.id === id && isCrew(granted.seat)) return { seat: granted.seat };
    if (granted) throw new InputError(WRONG_LINK);
    const table = this.open(id);
    const [run, seat] = withPlayer(table.run, request);
    const write = (change: Change): void => this.store.write(id, change, [{ seat, secret }]);
    return { seat, updates: table.change('crew', () => run, write) };
  }

  #write(id: string, change: Change): void {
    const mayAddSeats = change.added.some(({ scenario }) => scenario);
    this.store.write(id, change, mayAddSeats ? missingLinks(change.head, this.store.links(id)) : []);
  }

  #upgraded(id: string): StoredTable {
    const stored = this.stored(id);
    const table = upgraded(rulesOf(this.ruleSets, stored.scenario), stored, 'This table');
    if (table !== stored) this.store.replace(id, table);
    return table;
  }
}

/** A new one for each player's seat that has none. */
function missingLinks({ versions }: Head, links: readonly Link[]): Link[] {
  const linked: Seat[] = ['gm', ...links.map(({ seat }) => seat)];
  return difference(Object.keys(versions) as Seat[], linked).map((seat) => ({ seat, secret: newSecret() }));
}
