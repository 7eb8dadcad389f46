import { attemptAsync, memoize, pick, uniqBy } from 'es-toolkit';
import { InputError } from '../../dice/input-error.js';
import type { StoredTable } from '../../storage/stored-table.js';
import { DamagedTable, type TableJson } from '../../storage/table-json.js';
import type { Restored } from '../gm-api.js';
import { Queues } from '../queues.js';
import { checksumOf, PORTABLE } from '../table-file.js';
import type { Tables } from '../tables.js';
import { backupFileText, type CheckedBackup } from './backup-file.js';
import type { Library } from './library.js';
import { withRestored } from './restored-files.js';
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
      const table = await this.#asFound(id);
      if (table) tables.push({ id, table });
    }
    const files = (await this.library.files()).map((file) =>
      pick(file, ['id', 'text', 'card', 'editedAt', 'deletedAt', 'roles']),
    );
    return backupFileText({ tables, files }, this.tools);
  }

  async restore(upload: Upload): Promise<Restored> {
    if ('backup' in upload) return this.#queue.run(this, () => this.#restore(upload.backup));
    return { tables: [await this.tables.restore(upload.table)], files: 0, known: 0, warnings: [] };
  }

  async #restore(backup: CheckedBackup): Promise<Restored> {
    const missing = await this.#missingTables(backup.tables);
    const added: string[] = [];
    try {
      for (const { id, table } of missing) added.push(await this.tables.restore(table, id));
      // Last, since it is one write and so never has to be taken back.
      const files = await this.library.merge((here) => withRestored(here, backup.files));
      const known = backup.tables.length - added.length + backup.files.length - files;
      return { tables: added, files, known, warnings: backup.warnings };
    } catch (thrown) {
      await this.#takeBack(added);
      throw thrown;
    }
  }

  /** Leaves out each that was restored before, however it has been played since, and each that is here step for step. */
  async #missingTables(wanted: CheckedBackup['tables']): Promise<CheckedBackup['tables']> {
    const cards = await this.tables.cards();
    const checksumAt = memoize(async (id: string) => checksumOf((await this.#asFound(id)) ?? null, this.tools));
    const missing = [];
    for (const { id, table } of uniqBy(wanted, ({ id }) => id)) {
      if (cards.some((card) => card.id === id)) continue;
      const { title = table.scenario.title, status } = table.head;
      const alike = cards.filter((card) => card.title === title && card.status === status);
      const checksums = await Promise.all(alike.map((card) => checksumAt(card.id)));
      if (alike.length === 0 || !checksums.includes(checksumOf(table, this.tools))) missing.push({ id, table });
    }
    return missing;
  }

  /** Nothing if it has just been deleted. */
  #asFound(id: string): Promise<StoredTable | TableJson | undefined> {
    return this.tables.find(id).catch((thrown) => {
      if (thrown instanceof DamagedTable) return thrown.json;
      throw thrown;
    });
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
