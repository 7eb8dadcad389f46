import { randomUUID } from 'node:crypto';
import { attempt } from 'es-toolkit';
import { InputError } from '../dice/input-error.js';
import type { RuleSets } from '../kit/rule-sets.js';
import { LIMITS } from '../model/limits.js';
import { type CatalogText, type FindCatalog, finderAmong } from '../prep/catalog-file.js';
import { type Card, cardOf } from '../prep/library-card.js';
import type { LibraryCard, LibraryFile } from '../table/protocol.js';
import type { Database } from './database.js';

const A_DAY = 86_400_000;

const IS_CATALOG = "card ->> 'kind' = 'catalog'";

/** The GM's scenarios, hackers and catalogs, each kept as the very text of its file. */
export class Library {
  constructor(
    private readonly ruleSets: RuleSets,
    private readonly database: Database,
  ) {
    this.#dropExpired();
  }

  /** The latest edited first. */
  cards(): LibraryCard[] {
    this.#dropExpired();
    const rows = this.database.all<{ id: string; card: string; deleted_at: number | null }>(
      'SELECT id, card, deleted_at FROM library ORDER BY edited_at DESC, rowid DESC',
    );
    return rows.map((row) => ({
      ...this.#withErrors(row.id, JSON.parse(row.card)),
      id: row.id,
      deleted: row.deleted_at !== null,
    }));
  }

  add(text: string, fileName: string): string {
    const id = randomUUID();
    const card = JSON.stringify(this.#cardOf(text, fileName));
    this.database.run('INSERT INTO library VALUES (?, ?, ?, 1, ?, NULL)', id, card, JSON.stringify(text), Date.now());
    this.#recountIfCatalog(id);
    return id;
  }

  read(id: string): LibraryFile {
    this.#dropExpired();
    const [row] = this.database.all<{ json: string; revision: number }>(
      'SELECT json, revision FROM library WHERE id = ?',
      id,
    );
    if (!row) throw new InputError('That is no longer in the library.');
    return { text: JSON.parse(row.json), revision: row.revision };
  }

  /** Gives the new revision, or nothing if the file has moved on from the one that was edited. Saving undeletes. */
  save(id: string, { text, revision }: LibraryFile): number | undefined {
    const stored = this.read(id);
    // A save whose reply was lost is sent again, and is no conflict.
    if (stored.text === text) return stored.revision;
    if (stored.revision !== revision) return undefined;
    this.database.run(
      'UPDATE library SET card = ?, json = ?, revision = revision + 1, edited_at = ?, deleted_at = NULL WHERE id = ?',
      JSON.stringify(this.#cardOf(text, 'the file')),
      JSON.stringify(text),
      Date.now(),
      id,
    );
    this.#recountIfCatalog(id);
    return revision + 1;
  }

  setDeleted(id: string, deleted: boolean): void {
    this.read(id);
    this.database.run('UPDATE library SET deleted_at = ? WHERE id = ?', deleted ? Date.now() : null, id);
    this.#recountIfCatalog(id);
  }

  /** The oldest first, so that a later one of the same name takes nothing from the scenarios that use it. */
  catalogs(): CatalogText[] {
    const rows = this.database.all<{ card: string; json: string }>(
      `SELECT card, json FROM library WHERE ${IS_CATALOG} AND deleted_at IS NULL ORDER BY rowid`,
    );
    return rows.map((row) => {
      const { title, ruleset }: Card = JSON.parse(row.card);
      return { name: title, ruleset: ruleset.id, text: JSON.parse(row.json) };
    });
  }

  readonly findCatalog: FindCatalog = (name, ruleset) => finderAmong(this.ruleSets, this.catalogs())(name, ruleset);

  #cardOf(text: string, fileName: string): Card {
    return cardOf(this.ruleSets, text, fileName, this.findCatalog);
  }

  /** A change to a catalog can mend or break the scenarios that name it. */
  #recountIfCatalog(id: string): void {
    this.database.run(
      `UPDATE library SET card = json_remove(card, '$.errors')
       WHERE EXISTS (SELECT 1 FROM library WHERE id = ? AND ${IS_CATALOG}) AND json LIKE '%catalogs%'`,
      id,
    );
  }

  /** At every use, since a server can run for longer than the bin keeps a file. */
  #dropExpired(): void {
    this.database.run('DELETE FROM library WHERE deleted_at < ?', Date.now() - LIMITS.daysInTheBin * A_DAY);
  }

  /** Counts them once for a card that does not say. A file that can no longer be read at all has one. */
  #withErrors(id: string, card: Card): Card {
    if (card.errors !== undefined) return card;
    const [, fresh] = attempt(() => this.#cardOf(this.read(id).text, card.title));
    const counted = fresh ?? { ...card, errors: 1 };
    this.database.run('UPDATE library SET card = ? WHERE id = ?', JSON.stringify(counted), id);
    return counted;
  }
}
