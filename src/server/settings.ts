import type { Database } from './database.js';

type Key = 'lan-host';

/** What the server remembers from one start to the next, besides tables and the library. */
export class Settings {
  constructor(private readonly database: Database) {}

  get(key: Key): string | undefined {
    return this.database.all<{ value: string }>('SELECT value FROM settings WHERE key = ?', key)[0]?.value;
  }

  set(key: Key, value: string | undefined): void {
    if (value === undefined) this.database.run('DELETE FROM settings WHERE key = ?', key);
    else this.database.run('INSERT OR REPLACE INTO settings VALUES (?, ?)', key, value);
  }
}
