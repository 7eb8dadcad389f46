import { attemptAsync, pick } from 'es-toolkit';
import { InputError } from '../../dice/input-error.js';
import type { StoredTable } from '../../storage/stored-table.js';
import type { Restored } from '../gm-api.js';
import type { StoredFile } from '../host.js';
import type { TableCard } from '../protocol.js';
import { Queues } from '../queues.js';
import { checksumOf, PORTABLE } from '../table-file.js';
import type { Tables } from '../tables.js';
import { backupFileText, type CheckedBackup } from './backup-file.js';
import type { Library, MovedFile } from './library.js';
import type { Upload } from './upload.js';

/** Makes a backup of a host's tables and library, and adds to them what a backup or an export holds. */
export class Backups {
  /** Two restores at once would each find the other's tables missing. */
  readonly #queue = new Queues<this>();

  constructor(
    private readonly tables: Tables,
    private readonly library: Library,
    private readonly tools = PORTABLE,
  ) {}

  /** No table is opened, so one that this release cannot open is in it like any other. */
  async make(): Promise<string> {
    const tables = [];
    for (const { id } of (await this.tables.cards()).toReversed()) {
      const table = await this.tables.find(id);
      if (table) tables.push({ id, table });
    }
    const files = (await this.library.files()).map((file) =>
      pick(file, ['id', 'text', 'card', 'editedAt', 'deletedAt']),
    );
    return backupFileText({ tables, files }, this.tools);
  }

  async restore(upload: Upload): Promise<Restored> {
    if ('backup' in upload) return this.#queue.run(this, () => this.#restore(upload.backup));
    return { tables: [await this.tables.restore(upload.table)], files: 0, known: 0, warnings: [] };
  }

  async #restore(backup: CheckedBackup): Promise<Restored> {
    const cards = await this.tables.cards();
    const added: string[] = [];
    try {
      for (const { id, table } of backup.tables) {
        const isHere = added.includes(id) || cards.some((card) => card.id === id) || (await this.#has(table, cards));
        if (!isHere) added.push(await this.tables.restore(table, id));
      }
      // Last, since it is one write and so never has to be taken back.
      const files = await this.library.addAll((here) => missingFiles(backup.files, here));
      const known = backup.tables.length - added.length + backup.files.length - files;
      return { tables: added, files, known, warnings: backup.warnings };
    } catch (thrown) {
      await this.#takeBack(added);
      throw thrown;
    }
  }

  /** Whether one of these tables is the same in every step. */
  async #has(table: StoredTable, cards: readonly TableCard[]): Promise<boolean> {
    const { title = table.scenario.title, status } = table.head;
    for (const { id } of cards.filter((card) => card.title === title && card.status === status)) {
      const here = await this.tables.find(id);
      const isAlike =
        here?.entries.length === table.entries.length && String(here.head.random) === String(table.head.random);
      if (isAlike && checksumOf(here, this.tools) === checksumOf(table, this.tools)) return true;
    }
    return false;
  }

  async #takeBack(ids: readonly string[]): Promise<void> {
    const [failure] = await attemptAsync(async () => {
      for (const id of ids) await this.tables.delete(id);
    });
    if (failure)
      throw new InputError(
        'Only some of the tables could be saved, and each of those is whole. Free some space and restore the same file again, which adds only the rest.',
      );
  }
}

/** A copy in the bin does not stand in for a file that was in use. What goes into the bin gets its full time there. */
function missingFiles(files: readonly MovedFile[], here: readonly StoredFile[]): MovedFile[] {
  const inUse = here.filter(({ deletedAt }) => deletedAt === undefined);
  return files.flatMap((file) => {
    const isDeleted = file.deletedAt !== undefined;
    if ((isDeleted ? here : inUse).some(({ id, text }) => id === file.id || text === file.text)) return [];
    const id = here.some((other) => other.id === file.id) ? crypto.randomUUID() : file.id;
    return [{ ...file, id, deletedAt: isDeleted ? Date.now() : undefined }];
  });
}
