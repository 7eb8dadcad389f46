import type { DBSchema, IDBPDatabase, IDBPTransaction, StoreNames } from 'idb';
import type { StoredFeed } from '../../table/discord/feed.js';
import type { FileRecord, Link, TableVersion } from '../../table/host.js';
import type { TableCard } from '../../table/protocol.js';

/** A table's parts are JSON, as in SQLite, so that both hosts give back exactly the same. */
type Json = string;

export interface Schema extends DBSchema {
  tables: { key: string; value: TableCard & Required<TableVersion> & { readonly head: Json } };
  scenarios: { key: string; value: Json };
  entries: { key: [table: string, place: number]; value: Json };
  links: { key: [table: string, seat: string]; value: Link & { readonly id: string }; indexes: { secret: string } };
  /** Each table as it was before an upgrade, by the version that it had. */
  originals: { key: [table: string, engine: number, game: number]; value: Json };
  feeds: { key: string; value: { readonly table: string; readonly feed: StoredFeed } };
  files: { key: string; value: FileRecord };
  /** Apart from the files' records, so that the lobby reads none of them. */
  texts: { key: string; value: string };
  settings: { key: string; value: unknown };
}

export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, StoreNames<Schema>[], Mode>;

type Migration = (database: IDBPDatabase<Schema>, transaction: Transaction<'versionchange'>) => void;

/**
 * Each takes the database from one format to the next, and all that are due share one transaction. Once released, none
 * is ever changed. No copy is made first, so one that reshapes a store writes a new store and leaves the old.
 */
export const MIGRATIONS: readonly Migration[] = [
  (database) => {
    database.createObjectStore('tables', { keyPath: 'id' });
    database.createObjectStore('scenarios');
    database.createObjectStore('entries');
    database.createObjectStore('links', { keyPath: ['id', 'seat'] }).createIndex('secret', 'secret', { unique: true });
    database.createObjectStore('originals');
    database.createObjectStore('feeds', { keyPath: 'table' });
    database.createObjectStore('files', { keyPath: 'id' });
    database.createObjectStore('texts');
    database.createObjectStore('settings');
  },
];
