import { join } from 'node:path';
import type { Entry } from '../engine/history.js';
import type { Scenario } from '../engine/scenario.js';
import type { Seat } from '../engine/vocabulary.js';
import type { Invite, TableCard } from '../table/protocol.js';
import { type Change, type Head, playerSeats } from '../table/table.js';
import { Database } from './database.js';
import { Library } from './library.js';
import { newSecret } from './secrets.js';

export interface StoredTable {
  readonly scenario: Scenario;
  readonly head: Head;
  readonly entries: readonly Entry[];
}

/** Tables, secrets and the library, kept in one SQLite file. */
export class Store {
  readonly gmSecret: string;
  readonly library: Library;
  readonly #database: Database;

  constructor(folder: string) {
    this.#database = Database.open(join(folder, 'paydata.sqlite'));
    this.library = new Library(this.#database);
    const fresh = newSecret();
    this.#database.run("INSERT OR IGNORE INTO settings VALUES ('gm-secret', ?)", fresh);
    this.gmSecret =
      this.#database.all<{ value: string }>("SELECT value FROM settings WHERE key = 'gm-secret'")[0]?.value ?? fresh;
  }

  create(id: string, scenario: Scenario, opening: Change): void {
    this.#database.transaction(() => {
      this.#database.run("INSERT INTO tables VALUES (?, '', 0)", id);
      this.#database.run('INSERT INTO scenarios VALUES (?, ?)', id, JSON.stringify(scenario));
      this.#seat(id, scenario);
      this.#apply(id, opening);
    });
  }

  write(id: string, change: Change): void {
    this.#database.transaction(() => this.#apply(id, change));
  }

  read(id: string): StoredTable | undefined {
    const [row] = this.#database.all<{ head: string; json: string }>(
      'SELECT head, json FROM tables JOIN scenarios ON table_id = id WHERE id = ?',
      id,
    );
    if (!row) return undefined;
    const entries = this.#database.all<{ json: string }>(
      'SELECT json FROM entries WHERE table_id = ? ORDER BY place',
      id,
    );
    return {
      scenario: JSON.parse(row.json),
      head: JSON.parse(row.head),
      entries: entries.map(({ json }) => JSON.parse(json)),
    };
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

  #apply(id: string, { head, kept, added }: Change): void {
    this.#database.run('UPDATE tables SET head = ?, played_at = ? WHERE id = ?', JSON.stringify(head), Date.now(), id);
    this.#database.run('DELETE FROM entries WHERE table_id = ? AND place >= ?', id, kept);
    for (const [index, entry] of added.entries()) {
      this.#database.run('INSERT INTO entries VALUES (?, ?, ?)', id, kept + index, JSON.stringify(entry));
      if (entry.amendment) this.#seat(id, entry.amendment.after);
    }
  }

  /** Gives a secret to each player's seat that has none. */
  #seat(id: string, scenario: Scenario): void {
    const known = this.invites(id, scenario).map(({ seat }) => seat);
    for (const { seat } of playerSeats(scenario))
      if (!known.includes(seat)) this.#database.run('INSERT INTO seats VALUES (?, ?, ?)', newSecret(), id, seat);
  }
}
