import type { Seat } from '../model/vocabulary.js';
import type { Change, StateVersion, StoredTable } from '../storage/stored-table.js';
import type { Reach, ServerEvents, TableCard } from './protocol.js';

/**
 * All that tables need of the place where they run: somewhere to be kept, and a way to reach people's pages.
 * The server gives SQLite and sockets. `Page` is whatever the host knows one connection by.
 */
export interface Host<Page> {
  readonly store: TableStore;
  /** A page has to get its messages and its replies in the order in which they were given. */
  send<Name extends keyof ServerEvents>(page: Page, name: Name, ...message: Parameters<ServerEvents[Name]>): void;
  disconnect(page: Page): void;
  reach(): Reach;
}

/** A write is whole and lasting once it returns. One that fails changes nothing, and throws an `InputError`. */
export interface TableStore {
  isGmSecret(secret: string): boolean;
  /** The latest played first. */
  cards(): TableCard[];
  /** Each table's game and version, without reading its history. */
  stateVersions(): TableVersion[];
  read(id: string): StoredTable | undefined;
  links(id: string): Link[];
  placeOf(secret: string): Place | undefined;

  create(id: string, table: StoredTable, links: readonly Link[]): void;
  /** Each of `links` takes the place of any that its seat had. */
  write(id: string, change: Change, links: readonly Link[]): void;
  /** Stores a table's upgrade in its place. */
  replace(id: string, table: StoredTable): void;
  replaceSecret(old: string, secret: string): void;
  /** With its links. */
  delete(id: string): void;
}

export interface TableVersion {
  readonly id: string;
  readonly ruleset: string;
  readonly stateVersion?: StateVersion;
}

/** A seat at one table. */
export interface Place {
  readonly id: string;
  readonly seat: Seat;
}

/** The secret that opens a player's seat. */
export interface Link {
  readonly seat: Seat;
  readonly secret: string;
}
