import { createHash } from 'node:crypto';
import { attempt, isPlainObject } from 'es-toolkit';
import { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import { isTableFile } from '../table/exported.js';
import type { StoredTable } from './store.js';

// A whole table as one file. It holds every secret of the game, and no link.

const TABLE_FORMAT = 1;

const headerSchema = z.looseObject({ paydata: z.literal('table'), format: z.int().positive() });

export function tableFileText(table: StoredTable): string {
  return `${JSON.stringify({ paydata: 'table', format: TABLE_FORMAT, checksum: checksumOf(table), table })}\n`;
}

export function readTableFile(text: string, fileName: string): StoredTable {
  const json = text.trim();
  const [failure, data] = attempt(() => JSON.parse(json));
  if (failure && isTableFile(json)) throw damaged(fileName);
  const file = headerSchema.safeParse(data).data;
  if (!file) throw new InputError(`${fileName} is not a table that Paydata exported.`);
  if (file.format > TABLE_FORMAT)
    throw new InputError(
      `${fileName} is in format ${file.format}, and this Paydata reads format ${TABLE_FORMAT}. Update Paydata.`,
    );
  if (file.checksum !== attempt(() => checksumOf(file.table))[1]) throw damaged(fileName);
  return file.table as StoredTable;
}

export function damaged(fileName: string): InputError {
  return new InputError(
    `${fileName} is damaged, cut short or edited, so nothing was restored. Export the table again.`,
  );
}

/** Of the data and not the bytes, so that line ends, indentation and the order of keys make no difference. */
function checksumOf(table: unknown): string {
  const sorted = (_: string, value: unknown): unknown =>
    isPlainObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return createHash('sha256').update(JSON.stringify(table, sorted)).digest('hex');
}
