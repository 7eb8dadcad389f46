import { attempt } from 'es-toolkit';
import type { Card } from '../prep/library-card.js';
import type { FileRecord, LibraryStore, StoredFile } from '../table/host.js';
import type { Database } from './database.js';

interface Row {
  readonly rowid: number;
  readonly id: string;
  readonly card: string;
  readonly revision: number;
  readonly edited_at: number;
  readonly deleted_at: number | null;
  readonly roles: string | null;
}

const RECORD = 'rowid, id, card, revision, edited_at, deleted_at, roles';

/** It has no count of errors, so the library makes the card again from the file's text. */
const LOST_CARD: Card = { kind: 'scenario', title: 'Unreadable file', ruleset: { id: '', name: '', hue: 0 } };

/** The library's files in SQLite. A file's place is its row's number. */
export class SqliteLibraryStore implements LibraryStore {
  constructor(private readonly database: Database) {}

  async list(): Promise<FileRecord[]> {
    return this.database.all<Row>(`SELECT ${RECORD} FROM library`).map(recordOf);
  }

  async read(id: string): Promise<StoredFile | undefined> {
    const [row] = this.database.all<Row & { json: string }>(`SELECT ${RECORD}, json FROM library WHERE id = ?`, id);
    return row && { ...recordOf(row), text: parsedOr(row.json, row.json) };
  }

  async write(files: readonly StoredFile[]): Promise<void> {
    this.database.save(() => {
      for (const { place, id, card, revision, editedAt, deletedAt = null, roles, text } of files) {
        const values = [
          place,
          id,
          JSON.stringify(card),
          revision,
          editedAt,
          deletedAt,
          roles ? JSON.stringify(roles) : null,
          JSON.stringify(text),
        ];
        this.database.run(
          `INSERT OR REPLACE INTO library (${RECORD}, json) VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
          ...values,
        );
      }
    });
  }

  async delete(ids: readonly string[]): Promise<void> {
    this.database.save(() => {
      for (const id of ids) this.database.run('DELETE FROM library WHERE id = ?', id);
    });
  }
}

function recordOf({ rowid, id, card, revision, edited_at, deleted_at, roles }: Row): FileRecord {
  return {
    id,
    place: rowid,
    card: parsedOr(card, LOST_CARD),
    revision,
    editedAt: edited_at,
    deletedAt: deleted_at ?? undefined,
    roles: roles === null ? undefined : parsedOr(roles, []),
  };
}

/** One damaged row must not shut the lobby, or stop a backup of the others. */
function parsedOr<Value>(json: string, fallback: Value): Value {
  return attempt((): Value => JSON.parse(json))[1] ?? fallback;
}
