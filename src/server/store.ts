import { join } from 'node:path';
import { difference } from 'es-toolkit';
import type { RuleSets } from '../kit/rule-sets.js';
import type { Scenario } from '../model/scenario.js';
import type { Seat } from '../model/vocabulary.js';
import type { Change, StateVersion, StoredTable } from '../storage/stored-table.js';
import { fromWholeEntries } from '../storage/whole-entries.js';
import type { Invite, TableCard } from '../table/protocol.js';
import { playerSeats } from '../table/table.js';
import { Database } from './database.js';
import { Library } from './library.js';
import { newSecret } from './secrets.js';
import { Settings } from './settings.js';

/** Tables, secrets and the library, kept in one SQLite file. */
export class Store {
  readonly gmSecret: string;
  readonly library: Library;
  readonly settings: Settings;
  readonly #database: Database;

  constructor(ruleSets: RuleSets, folder: string) {
    this.#database = Database.open(join(folder, 'paydata.sqlite'));
    this.library = new Library(ruleSets, this.#database);
    this.settings = new Settings(this.#database);
    const fresh = newSecret();
    this.#database.run("INSERT OR IGNORE INTO settings VALUES ('gm-secret', ?)", fresh);
    this.gmSecret =
      this.#database.all<{ value: string }>("SELECT value FROM settings WHERE key = 'gm-secret'")[0]?.value ?? fresh;
  }

  create(id: string, table: StoredTable): void {
    this.#database.transaction(() => {
      this.#database.run("INSERT INTO tables (id, head, played_at) VALUES (?, '', ?)", id, Date.now());
      this.#put(id, table);
    });
  }

  /** Stores a table's upgrade in its place, after making a copy of the database. */
  replace(id: string, table: StoredTable): void {
    this.#database.backUp(`before-${new Date().toISOString().slice(0, 10)}`);
    this.#database.transaction(() => this.#put(id, table));
  }

  write(id: string, change: Change): void {
    this.#database.transaction(() => {
      this.#database.run('UPDATE tables SET played_at = ? WHERE id = ?', Date.now(), id);
      this.#apply(id, change);
    });
  }

  read(id: string): StoredTable | undefined {
    const [row] = this.#database.all<{ head: string; json: string; state_version: string | null }>(
      'SELECT head, json, state_version FROM tables JOIN scenarios ON table_id = id WHERE id = ?',
      id,
    );
    if (!row) return undefined;
    const entries = this.#database.all<{ json: string }>(
      'SELECT json FROM entries WHERE table_id = ? ORDER BY place',
      id,
    );
    const table = {
      scenario: JSON.parse(row.json),
      head: JSON.parse(row.head),
      entries: entries.map(({ json }) => JSON.parse(json)),
    };
    return row.state_version ? { stateVersion: JSON.parse(row.state_version), ...table } : fromWholeEntries(table);
  }

  /** Each table's game and version, without reading its history. */
  stateVersions(): { id: string; ruleset: string; stateVersion?: StateVersion }[] {
    const rows = this.#database.all<{ id: string; ruleset: string; state_version: string | null }>(
      "SELECT id, json ->> 'ruleset' AS ruleset, state_version FROM tables JOIN scenarios ON table_id = id",
    );
    return rows.map(({ id, ruleset, state_version }) => ({
      id,
      ruleset,
      stateVersion: state_version ? JSON.parse(state_version) : undefined,
    }));
  }

  delete(id: string): void {
    this.#database.run('DELETE FROM tables WHERE id = ?', id);
  }

  /** The latest played first. */
  cards(): TableCard[] {
    const rows = this.#database.all<{ id: string; title: string; status: string; played_at: number }>(
      `SELECT id, coalesce(head -> 'title', json -> 'title') AS title, head ->> 'status' AS status, played_at
       FROM tables JOIN scenarios ON table_id = id ORDER BY played_at DESC`,
    );
    return rows.map(({ id, title, status, played_at }) => ({
      id,
      title: JSON.parse(title),
      status,
      playedAt: played_at,
    }));
  }

  invites(id: string, scenario: Scenario): Invite[] {
    const rows = this.#database.all<{ seat: Seat; secret: string }>(
      'SELECT seat, secret FROM seats WHERE table_id = ?',
      id,
    );
    return playerSeats(scenario).flatMap((player) =>
      rows.filter(({ seat }) => seat === player.seat).map(({ secret }) => ({ ...player, secret })),
    );
  }

  replaceSecret(old: string): void {
    this.#database.run('UPDATE seats SET secret = ? WHERE secret = ?', newSecret(), old);
  }

  seatFor(secret: string): { id: string; seat: Seat } | undefined {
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
    this.#database.run('UPDATE tables SET state_version = ? WHERE id = ?', JSON.stringify(stateVersion), id);
    this.#database.run('INSERT OR REPLACE INTO scenarios VALUES (?, ?)', id, JSON.stringify(scenario));
    this.#apply(id, { head, kept: 0, added: entries });
  }

  #apply(id: string, { head, kept, added }: Change): void {
    this.#database.run('UPDATE tables SET head = ? WHERE id = ?', JSON.stringify(head), id);
    this.#database.run('DELETE FROM entries WHERE table_id = ? AND place >= ?', id, kept);
    for (const [index, entry] of added.entries())
      this.#database.run('INSERT INTO entries VALUES (?, ?, ?)', id, kept + index, JSON.stringify(entry));
    if (kept === 0 || added.some(({ scenario }) => scenario)) this.#seat(id, Object.keys(head.versions));
  }

  /** Gives a secret to each player's seat that has none. */
  #seat(id: string, seats: readonly string[]): void {
    const rows = this.#database.all<{ seat: Seat }>('SELECT seat FROM seats WHERE table_id = ?', id);
    for (const seat of difference(seats, ['gm', ...rows.map((row) => row.seat)]))
      this.#database.run('INSERT INTO seats VALUES (?, ?, ?)', newSecret(), id, seat);
  }
}
