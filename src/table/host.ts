import type { delay } from 'es-toolkit';
import type { Seat } from '../model/vocabulary.js';
import type { Card } from '../prep/library-card.js';
import type { Change, StateVersion, StoredTable } from '../storage/stored-table.js';
import type { StoredFeed } from './discord/feed.js';
import type { Api } from './discord/request.js';
import type { Reach, Role, ServerEvents, TableCard } from './protocol.js';

/**
 * All that tables need of the place where they run: somewhere to be kept, and a way to reach people's pages.
 * The server gives SQLite and sockets. `Page` is whatever the host knows one connection by.
 */
export interface Host<Page> {
  readonly store: TableStore;
  /** Without it, no table can post its story. */
  readonly discord?: Discord;
  /** A page has to get its messages and replies in the order in which they were given. One that has gone gets nothing. */
  send<Name extends keyof ServerEvents>(page: Page, name: Name, ...message: Parameters<ServerEvents[Name]>): void;
  disconnect(page: Page): void;
  reach(): Reach;
}

/**
 * A write is whole and lasting once it resolves. One that fails changes nothing, and rejects with an `InputError`.
 * A table is written by one call at a time, though it may be read meanwhile, and other tables written.
 */
export interface TableStore {
  isGmSecret(secret: string): Promise<boolean>;
  /** The latest played first. */
  cards(): Promise<TableCard[]>;
  /** Each table's game and version, without reading its history. */
  stateVersions(): Promise<TableVersion[]>;
  read(id: string): Promise<StoredTable | undefined>;
  links(id: string): Promise<Link[]>;
  placeOf(secret: string): Promise<Place | undefined>;

  create(id: string, table: StoredTable, links: readonly Link[]): Promise<void>;
  /** Each of `links` takes the place of any that its seat had. It fails if another seat has one of their secrets. */
  write(id: string, change: Change, links: readonly Link[]): Promise<void>;
  /** Stores a table's upgrade in its place. */
  replace(id: string, table: StoredTable): Promise<void>;
  replaceSecret(old: string, secret: string): Promise<void>;
  /** With its links. */
  delete(id: string): Promise<void>;
}

/** Its writes make the same promises as a `TableStore`'s, and it gets one call at a time. */
export interface LibraryStore {
  /** In any order, and those in the bin too. */
  list(): Promise<FileRecord[]>;
  read(id: string): Promise<StoredFile | undefined>;
  /** Each takes the place of any with its id. */
  write(files: readonly StoredFile[]): Promise<void>;
  delete(ids: readonly string[]): Promise<void>;
}

export interface Discord {
  readonly api: Api;
  readonly store: FeedStore;
  /** Stands in for the clock. */
  readonly delay?: typeof delay;
}

/** Apart from the tables, so that no export or backup holds a webhook. Deleting a table deletes its feed. */
export interface FeedStore {
  all(): Promise<[table: string, feed: StoredFeed][]>;
  /** Does nothing if the table has gone. */
  write(table: string, feed: StoredFeed): Promise<void>;
  delete(table: string): Promise<void>;
}

/** All that is kept of a file in the library but its text. Times are in milliseconds since 1970. */
export interface FileRecord {
  readonly id: string;
  /** Higher for a file that was added later. */
  readonly place: number;
  readonly card: Card;
  readonly revision: number;
  readonly editedAt: number;
  readonly deletedAt?: number;
  /** A hacker's. */
  readonly roles?: readonly Role[];
}

export interface StoredFile extends FileRecord {
  readonly text: string;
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
