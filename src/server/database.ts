import { existsSync, mkdirSync } from 'node:fs';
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

  private constructor(private readonly sqlite: Sqlite.Database) {}

  static open(file: string): Database {
    let database: Database | undefined;
    try {
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      database = new Database(new Sqlite(file));
      database.#setUp(file);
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
    this.sqlite.transaction(work)();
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

  #setUp(file: string): void {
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
    this.sqlite.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
    if (version < VERSION) this.#upgrade(file, version);
  }

  #upgrade(file: string, from: number): void {
    const backup = `${file}.format-${from}`;
    if (from > 0 && !existsSync(backup)) this.run('VACUUM INTO ?', backup);
    this.transaction(() => this.sqlite.exec(`${MIGRATIONS.slice(from).join('')} PRAGMA user_version = ${VERSION};`));
  }
}

function whyUnusable(file: string, { code, message }: NodeJS.ErrnoException): string {
  if (code === 'SQLITE_BUSY')
    return `Another Paydata is already using ${file}. Stop that one, or pick another folder with --data.`;
  if (code === 'SQLITE_NOTADB' || code === 'SQLITE_CORRUPT') return damaged(file);
  return `Cannot use ${file} (${message}). Pick a folder that you can write to with --data.`;
}

function damaged(file: string): string {
  return `${file} is damaged, and is left as it is. Restore it from a backup, or pick another folder with --data.`;
}
