import { attempt } from 'es-toolkit';
import { z } from 'zod';
import { InputError } from '../../dice/input-error.js';
import { type RuleSets, rulesOf } from '../../kit/rule-sets.js';
import { LIMITS } from '../../model/limits.js';
import { FILE_KINDS } from '../../prep/file-kind.js';
import { excessIn, readJson } from '../../prep/json-file.js';
import type { StoredTable } from '../../storage/stored-table.js';
import type { TableJson } from '../../storage/table-json.js';
import { migrationsFrom } from '../../storage/upgrade.js';
import { checkedTable, checksumOf, PORTABLE, requireFormat, type TextTools } from '../table-file.js';
import type { MovedFile } from './library.js';

// Every table and the whole library as one file. It holds every secret of the games, and no link.

export interface Backup<Table = StoredTable | TableJson> {
  /** The one played longest ago first. */
  readonly tables: readonly { readonly id: string; readonly table: Table }[];
  /** The oldest first. */
  readonly files: readonly MovedFile[];
}

/** Each id is made from the old one and the contents, so it is the same whenever this backup is restored. */
export interface CheckedBackup extends Backup<StoredTable> {
  /** One for each table that this release cannot open. */
  readonly warnings: readonly string[];
}

const BACKUP_FORMAT = 1;

const LIMIT = `${LIMITS.backupBytes / 1e6} MB`;

const headerSchema = z.looseObject({ paydata: z.literal('backup'), format: z.int().positive() });

const backupSchema = z.object({
  tables: z.array(z.object({ id: z.string(), table: z.unknown() })),
  files: z.array(
    z.object({
      id: z.string(),
      text: z.string(),
      // Only what the lobby needs of a file that it cannot read. The rest is worked out again.
      card: z.object({
        kind: z.enum(FILE_KINDS),
        title: z.string(),
        ruleset: z.object({ id: z.string(), name: z.string(), hue: z.number() }),
      }),
      editedAt: z.int(),
      deletedAt: z.int().optional(),
      roles: z.array(z.object({ scenario: z.string(), seat: z.string() })).optional(),
    }),
  ),
});

/** What a store and the lobby need of a table, whichever release wrote it. */
const outlineSchema = z.object({
  stateVersion: z.object({ engine: z.int().positive(), game: z.int().positive() }),
  scenario: z.object({ ruleset: z.string(), title: z.string() }),
  head: z.object({ versions: z.record(z.string(), z.int()), status: z.string(), title: z.string().optional() }),
  entries: z.array(z.unknown()),
});

/** Refuses to write a file that could not be restored. */
export function backupFileText(backup: Backup, tools = PORTABLE): string {
  // Past the longest string that there can be, writing it out throws.
  const [, text] = attempt(
    () =>
      `${JSON.stringify({ paydata: 'backup', format: BACKUP_FORMAT, checksum: checksumOf(backup, tools), backup })}\n`,
  );
  if (!text || tools.byteLength(text) > LIMITS.backupBytes || excessIn(text))
    throw new InputError(
      `A backup holds up to ${LIMIT}, and this is more. Export the largest tables, and delete them.`,
    );
  return text;
}

/** Gives each table that opens at today's version. */
export function readBackupFile(ruleSets: RuleSets, text: string, fileName: string, tools = PORTABLE): CheckedBackup {
  const { tables, files } = contentsOf(text.trim(), fileName, tools);
  const read = tables.map((old) => ({ id: restoredId(old, tools), ...readTable(ruleSets, old.table) }));
  const ids = new Map(files.map(({ id, text }) => [id, restoredId([id, text], tools)]));
  // A shipped scenario's name is none of them, and stays.
  const idFor = (old: string): string => ids.get(old) ?? old;
  return {
    tables: read.flatMap(({ id, table }) => (table ? [{ id, table }] : [])),
    files: files.map((file) => ({
      ...file,
      id: idFor(file.id),
      roles: file.roles?.map(({ scenario, seat }) => ({ scenario: idFor(scenario), seat })),
    })),
    warnings: read.flatMap(({ warning }) => warning ?? []),
  };
}

function contentsOf(json: string, fileName: string, tools: TextTools): z.infer<typeof backupSchema> {
  const damaged = new InputError(
    `${fileName} is damaged, cut short or edited, so nothing was restored. Use another backup.`,
  );
  const file = headerSchema.safeParse(readJson(json, fileName).data).data;
  if (!file) throw damaged;
  requireFormat(fileName, file.format, BACKUP_FORMAT);
  const backup = backupSchema.safeParse(file.backup).data;
  if (!backup || file.checksum !== checksumOf(file.backup, tools)) throw damaged;
  return backup;
}

/** A table that needs a newer release is kept as it is, since it is refused by name before any of it is unpacked. */
function readTable(ruleSets: RuleSets, data: unknown): { table?: StoredTable; warning?: string } {
  const outline = outlineSchema.safeParse(data).data;
  const name = outline ? `"${outline.head.title ?? outline.scenario.title}"` : 'One table';
  const damaged = { warning: `${name} was damaged before the backup was made, and is not restored.` };
  if (!outline) return damaged;
  const stored = data as StoredTable;
  const [tooNew] = attempt(() => migrationsFrom(rulesOf(ruleSets, stored.scenario), stored.stateVersion, name));
  if (tooNew) return { table: stored, warning: `${name} is kept as it is, and needs a newer Paydata to open it.` };
  const [, table] = attempt(() => checkedTable(ruleSets, stored, name));
  return table ? { table } : damaged;
}

function restoredId(original: unknown, tools: TextTools): string {
  return checksumOf(original, tools).slice(0, 22);
}
