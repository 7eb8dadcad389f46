// Users' text is stored only inside JSON, because libsql cuts plain text at a NUL.

/** Each takes the database from one format to the next. Once released, none is ever changed. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  CREATE TABLE scenarios (table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE, json TEXT NOT NULL) STRICT;
  CREATE TABLE tables (id TEXT PRIMARY KEY, head TEXT NOT NULL, played_at INTEGER NOT NULL) STRICT;
  CREATE TABLE seats (
    secret TEXT PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat TEXT NOT NULL
  ) STRICT;
  CREATE TABLE entries (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    place INTEGER NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (table_id, place)
  ) STRICT;
  `,
  `
  CREATE TABLE library (
    id TEXT PRIMARY KEY,
    card TEXT NOT NULL,
    json TEXT NOT NULL,
    revision INTEGER NOT NULL,
    edited_at INTEGER NOT NULL,
    deleted_at INTEGER
  ) STRICT;
  `,
  // A table without a state version holds every snapshot whole.
  `
  ALTER TABLE tables ADD COLUMN state_version TEXT;
  ALTER TABLE library ADD COLUMN roles TEXT;
  CREATE TABLE feeds (table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE, json TEXT NOT NULL) STRICT;
  `,
];
