import { createHash, timingSafeEqual } from 'node:crypto';
import { join } from 'node:path';
import { attempt } from 'es-toolkit';
import type { RuleSets } from '../kit/rule-sets.js';
import type { Seat } from '../model/vocabulary.js';
import type { Change, StoredEntry, StoredTable } from '../storage/stored-table.js';
import { DamagedTable, parseTable } from '../storage/table-json.js';
import { fromWholeEntries } from '../storage/whole-entries.js';
import { Library } from '../table/gm/library.js';
import type { FeedStore, Link, Place, TableStore, TableVersion } from '../table/host.js';
import type { TableCard } from '../table/protocol.js';
import { newSecret } from '../table/secrets.js';
import { Database, saving } from './database.js';
import { SqliteFeedStore } from './feed-store.js';
import { SqliteLibraryStore } from './library-store.js';
import { Settings } from './settings.js';

/** SQLite fails a whole query on one row that is not JSON, and a damaged table must not hide the others. */
const IS_SOUND = "json_valid(head) AND json_valid(json) AND json_valid(coalesce(state_version, 'null'))";

/** Tables, secrets and the library, kept in one SQLite file. */
export class Store implements TableStore {
  readonly gmSecret: string;
  readonly library: Library;
  readonly feeds: FeedStore;
  readonly settings: Settings;
  readonly #database: Database;

  constructor(ruleSets: RuleSets, folder: string) {
    this.#database = Database.open(join(folder, 'paydata.sqlite'));
    this.library = new Library(ruleSets, new SqliteLibraryStore(this.#database));
    this.feeds = new SqliteFeedStore(this.#database);
    this.settings = new Settings(this.#database);
    const fresh = newSecret();
    this.#database.run("INSERT OR IGNORE INTO settings VALUES ('gm-secret', ?)", fresh);
    this.gmSecret =
      this.#database.all<{ value: string }>("SELECT value FROM settings WHERE key = 'gm-secret'")[0]?.value ?? fresh;
  }

  async isGmSecret(secret: string): Promise<boolean> {
    const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
    return timingSafeEqual(digest(secret), digest(this.gmSecret));
  }

  async create(id: string, table: StoredTable, links: readonly Link[]): Promise<void> {
    this.#database.save(() => {
      this.#database.run("INSERT INTO tables (id, head, played_at) VALUES (?, '', ?)", id, Date.now());
      this.#put(id, table);
      this.#addLinks(id, links);
    });
  }

  /** It first makes a copy of the database. */
  async replace(id: string, table: StoredTable): Promise<void> {
    saving(() => this.#database.backUp(`before-${new Date().toISOString().slice(0, 10)}`));
    this.#database.save(() => this.#put(id, table));
  }

  async write(id: string, { head, kept, added }: Change, links: readonly Link[]): Promise<void> {
    this.#database.save(() => {
      this.#database.run(
        'UPDATE tables SET head = ?, played_at = ? WHERE id = ?',
        JSON.stringify(head),
        Date.now(),
        id,
      );
      this.#putEntries(id, kept, added);
      this.#addLinks(id, links);
    });
  }

  async read(id: string): Promise<StoredTable | undefined> {
    const [row] = this.#database.all<{ head: string; json: string; state_version: string | null }>(
      'SELECT head, json, state_version FROM tables JOIN scenarios ON table_id = id WHERE id = ?',
      id,
    );
    if (!row) return undefined;
    const entries = this.#database.all<{ json: string }>(
      'SELECT json FROM entries WHERE table_id = ? ORDER BY place',
      id,
    );
    const json = { scenario: row.json, head: row.head, entries: entries.map((entry) => entry.json) };
    const version = row.state_version;
    if (!version) return fromWholeEntries(parseTable(json));
    const [, stateVersion] = attempt(() => JSON.parse(version));
    if (!stateVersion) throw new DamagedTable(json);
    return { stateVersion, ...parseTable(json) };
  }

  async stateVersions(): Promise<TableVersion[]> {
    const rows = this.#database.all<{ id: string; ruleset: string; state_version: string | null }>(
      `SELECT id, json ->> 'ruleset' AS ruleset, state_version
       FROM tables JOIN scenarios ON table_id = id WHERE ${IS_SOUND}`,
    );
    return rows.map(({ id, ruleset, state_version }) => ({
      id,
      ruleset,
      stateVersion: state_version ? JSON.parse(state_version) : undefined,
    }));
  }

  async delete(id: string): Promise<void> {
    this.#database.save(() => this.#database.run('DELETE FROM tables WHERE id = ?', id));
  }

  async cards(): Promise<TableCard[]> {
    const rows = this.#database.all<{ id: string; title: string; status: string; played_at: number }>(
      `SELECT id, coalesce(head -> 'title', json -> 'title') AS title, head ->> 'status' AS status, played_at
       FROM tables JOIN scenarios ON table_id = id WHERE ${IS_SOUND}
       UNION ALL
       SELECT id, '"Unreadable table"', 'Damaged', played_at
       FROM tables JOIN scenarios ON table_id = id WHERE NOT (${IS_SOUND})
       ORDER BY played_at DESC`,
    );
    return rows.map(({ id, title, status, played_at }) => ({
      id,
      title: JSON.parse(title),
      status,
      playedAt: played_at,
    }));
  }

  async links(id: string): Promise<Link[]> {
    const rows = this.#database.all<Link>('SELECT seat, secret FROM seats WHERE table_id = ?', id);
    return rows.map(({ seat, secret }) => ({ seat, secret }));
  }

  async replaceSecret(old: string, secret: string): Promise<void> {
    this.#database.save(() => this.#database.run('UPDATE seats SET secret = ? WHERE secret = ?', secret, old));
  }

  async placeOf(secret: string): Promise<Place | undefined> {
    const [row] = this.#database.all<{ table_id: string; seat: Seat }>(
      'SELECT table_id, seat FROM seats WHERE secret = ?',
      secret,
    );
    return row && { id: row.table_id, seat: row.seat };
  }

  close(): void {
    this.#database.close();
  }

  #put(id: string, { stateVersion, scenario, head, entries }: StoredTable): void {
    const texts = [stateVersion, head].map((value) => JSON.stringify(value));
    this.#database.run('UPDATE tables SET state_version = ?, head = ? WHERE id = ?', ...texts, id);
    this.#database.run('INSERT OR REPLACE INTO scenarios VALUES (?, ?)', id, JSON.stringify(scenario));
    this.#putEntries(id, 0, entries);
  }

  #putEntries(id: string, kept: number, added: readonly StoredEntry[]): void {
    this.#database.run('DELETE FROM entries WHERE table_id = ? AND place >= ?', id, kept);
    for (const [index, entry] of added.entries())
      this.#database.run('INSERT INTO entries VALUES (?, ?, ?)', id, kept + index, JSON.stringify(entry));
  }

  #addLinks(id: string, links: readonly Link[]): void {
    for (const { seat, secret } of links) {
      this.#database.run('DELETE FROM seats WHERE table_id = ? AND seat = ?', id, seat);
      this.#database.run('INSERT INTO seats VALUES (?, ?, ?)', secret, id, seat);
    }
  }
}
