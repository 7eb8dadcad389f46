import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'libsql';
import { InputError } from '../dice/input-error.js';
import { MIGRATIONS } from './migrations.js';

/** libsql aborts the process on a boolean or a lone Buffer, so nothing else can be bound. */
type Value = string | number | null;

const VERSION = MIGRATIONS.length;

/** The one module that knows which SQLite this is. */
export class Database {
  readonly #statements = new Map<string, Sqlite.Statement>();

  #backedUp = false;

  private constructor(
    private readonly sqlite: Sqlite.Database,
    private readonly file: string,
  ) {}

  static open(file: string): Database {
    let database: Database | undefined;
    try {
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      database = new Database(new Sqlite(file), file);
      database.#setUp();
      return database;
    } catch (thrown) {
      database?.sqlite.close();
      throw thrown instanceof InputError ? thrown : new InputError(whyUnusable(file, thrown as NodeJS.ErrnoException));
    }
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#prepared(sql).all(values) as Row[];
  }

  run(sql: string, ...values: Value[]): void {
    this.#prepared(sql).run(values);
  }

  transaction(work: () => void): void {
    this.sqlite.exec('BEGIN');
    try {
      work();
      this.sqlite.exec('COMMIT');
    } catch (thrown) {
      // On a full disk SQLite has rolled back by itself, and a second try would hide the cause behind its own error.
      if (this.sqlite.inTransaction) this.sqlite.exec('ROLLBACK');
      throw thrown;
    }
  }

  /** A transaction whose failure is put in words for whoever asked for it. */
  save(work: () => void): void {
    saving(() => this.transaction(work));
  }

  /** Keeps a copy beside the file before an upgrade. One copy serves until the file is closed. */
  backUp(suffix: string): void {
    const backup = `${this.file}.${suffix}`;
    if (!this.#backedUp && !existsSync(backup)) {
      // A copy cut short by a full disk must not pass for a whole one.
      const partial = `${backup}.partial`;
      rmSync(partial, { force: true });
      this.run('VACUUM INTO ?', partial);
      renameSync(partial, backup);
    }
    this.#backedUp = true;
  }

  /** libsql keeps the file open until its statements are collected, so the lock is given up by hand. */
  close(): void {
    this.sqlite.exec('PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; SELECT 1 FROM settings');
    this.sqlite.close();
  }

  /** A statement's native memory is freed only when it is collected, so one for each write would pile up. */
  #prepared(sql: string): Sqlite.Statement {
    const statement = this.#statements.get(sql) ?? this.sqlite.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #setUp(): void {
    const { file } = this;
    // A second server on the same file would overwrite this one's tables, so the lock is held throughout.
    this.sqlite.exec('PRAGMA locking_mode = EXCLUSIVE');
    const version = this.all<{ user_version: number }>('PRAGMA user_version')[0]?.user_version ?? 0;
    if (version > VERSION) {
      throw new InputError(
        `${file} was written by a newer Paydata (format ${version}), and is left as it is. Update Paydata.`,
      );
    }
    // Checked before the first write, so that a damaged file stays as it was found.
    const verdict = this.all<{ quick_check: string }>('PRAGMA quick_check(1)')[0]?.quick_check;
    if (verdict !== 'ok') throw new InputError(damaged(file));
    // Without fullfsync, macOS reports a write as done while it is still in the drive's cache.
    this.sqlite.exec('PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
    this.sqlite.exec('PRAGMA foreign_keys = ON');
    if (version < VERSION) this.#upgrade(version);
  }

  #upgrade(from: number): void {
    if (from > 0) this.backUp(`format-${from}`);
    this.transaction(() => this.sqlite.exec(`${MIGRATIONS.slice(from).join('')} PRAGMA user_version = ${VERSION};`));
  }
}

export function saving(write: () => void): void {
  try {
    write();
  } catch (thrown) {
    throw new InputError(whyUnsaved(thrown as Error));
  }
}

/** What to tell whoever's change SQLite could not write. */
export function whyUnsaved({ code, message }: NodeJS.ErrnoException): string {
  return code === 'SQLITE_FULL'
    ? 'The disk of the computer that runs Paydata is full, so nothing has changed. Free some space and try again.'
    : `That could not be saved (${message}), so nothing has changed. Check the disk and try again.`;
}

function whyUnusable(file: string, { code, message }: NodeJS.ErrnoException): string {
  if (code === 'SQLITE_FULL') return `The disk that holds ${file} is full. Free some space and try again.`;
  if (code === 'SQLITE_BUSY')
    return `Another Paydata is already using ${file}. Stop that one, or pick another folder with --data.`;
  if (code === 'SQLITE_NOTADB' || code === 'SQLITE_CORRUPT') return damaged(file);
  return `Cannot use ${file} (${message}). Pick a folder that you can write to with --data.`;
}

function damaged(file: string): string {
  return `${file} is damaged, and is left as it is. Restore it from a backup, or pick another folder with --data.`;
}
