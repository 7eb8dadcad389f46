import { asyncNoop, attempt, noop } from 'es-toolkit';
import { type IDBPDatabase, openDB } from 'idb';
import { InputError } from '../../dice/input-error.js';
import { aborted } from './aborted.js';
import { MIGRATIONS, type Schema, type Transaction } from './migrations.js';
import type { Settings } from './service.js';
import { SITE_NAME } from './site-name.js';
import { NO_LONGER_HOST, newerDatabase, UPGRADE_BLOCKED, whyUnsaved, whyUnusable } from './troubles.js';

/** The setting that names the one host that may write. */
const WRITER = 'writer';

/** It may await nothing but the transaction's own requests. */
type Work = (transaction: Transaction<'readwrite'>) => Promise<unknown>;

/** The host's connection to IndexedDB. It lasts for one term, and ends the term if it is lost. */
export class Database {
  readonly #writer = crypto.randomUUID();
  #isNamed = false;

  private constructor(
    private readonly connection: IDBPDatabase<Schema>,
    private readonly term: AbortController,
  ) {}

  static async open(term: AbortController): Promise<Database> {
    try {
      const database = new Database(await connect(term), term);
      await database.#takeOver();
      return database;
    } catch (thrown) {
      if (thrown instanceof InputError) throw thrown;
      const isNewer = (thrown as Error).name === 'VersionError';
      throw new InputError(isNewer ? newerDatabase(MIGRATIONS.length) : whyUnusable(thrown as Error));
    }
  }

  readonly settings: Settings = {
    get: <Value>(name: string) =>
      this.read((all) => all.objectStore('settings').get(name) as Promise<Value | undefined>),
    set: (name, value) => this.write((all) => all.objectStore('settings').put(value, name)),
  };

  async read<Value>(work: (transaction: Transaction<'readonly'>) => Promise<Value>): Promise<Value> {
    const transaction = this.#begin('readonly');
    const [value] = await Promise.all([work(transaction), transaction.done]);
    return value;
  }

  /** Resolves once all of it is on the disk. */
  async write(work: Work): Promise<void> {
    await this.#change(async (transaction) => {
      if (!this.#isNamed) await transaction.objectStore('settings').put(this.#writer, WRITER);
      await work(transaction);
    });
    this.#isNamed = true;
  }

  /** For work that only deletes, which a browser allows on a full disk. */
  erase(work: Work): Promise<void> {
    return this.#change(work);
  }

  async #change(work: Work): Promise<void> {
    const transaction = this.#begin('readwrite');
    const changed = async (): Promise<void> => {
      const writer = await transaction.objectStore('settings').get(WRITER);
      // A frozen host wakes with orders waiting, before it learns that its lock was taken.
      if (writer !== this.#writer && (this.#isNamed || writer !== undefined)) {
        this.term.abort();
        throw new InputError(NO_LONGER_HOST);
      }
      await work(transaction);
    };
    try {
      await Promise.all([changed(), transaction.done]);
    } catch (thrown) {
      // It throws if the browser has aborted the transaction already.
      attempt(() => transaction.abort());
      throw thrown instanceof InputError ? thrown : new InputError(whyUnsaved(transaction.error ?? (thrown as Error)));
    }
  }

  /** From here on, no earlier host can write. */
  async #takeOver(): Promise<void> {
    const transaction = this.#begin('readwrite');
    await Promise.all([transaction.objectStore('settings').delete(WRITER), transaction.done]);
    // On a full disk the GM must still get in, to back up and to delete. The first write that fits then names this host.
    await this.write(asyncNoop).catch(noop);
  }

  #begin<Mode extends IDBTransactionMode>(mode: Mode): Transaction<Mode> {
    if (this.term.signal.aborted) throw new InputError(NO_LONGER_HOST);
    return this.connection.transaction([...this.connection.objectStoreNames], mode, { durability: 'strict' });
  }
}

function connect(term: AbortController): Promise<IDBPDatabase<Schema>> {
  return new Promise((resolve, reject) => {
    const opened = openDB<Schema>(SITE_NAME, MIGRATIONS.length, {
      upgrade(database, from, _, transaction) {
        // A failure also rejects the opening, and is reported from there.
        transaction.done.catch(noop);
        for (const migrate of MIGRATIONS.slice(from)) migrate(database, transaction);
      },
      blocked: () => reject(new InputError(UPGRADE_BLOCKED)),
      blocking: () => term.abort(),
      terminated: () => term.abort(),
    });
    opened.then(resolve, reject);
    Promise.all([opened, aborted(term.signal)]).then(([connection]) => connection.close(), noop);
  });
}

/** Every key that is a list, starts with this id, and goes on with `from` or more. */
export function keysOf(id: string, from = 0): IDBKeyRange {
  // Numbers sort before strings, and both before lists.
  return IDBKeyRange.bound([id, from], [id, []]);
}
