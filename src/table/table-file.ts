import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { attempt, isPlainObject } from 'es-toolkit';
import { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import { type RuleSets, rulesOf } from '../kit/rule-sets.js';
import { LIMITS } from '../model/limits.js';
import { excessIn, readJson } from '../prep/json-file.js';
import { entrySchema, headSchema } from '../storage/schemas.js';
import type { StoredTable } from '../storage/stored-table.js';
import { upgraded } from '../storage/upgrade.js';
import { fromWholeEntries, type WholeTable } from '../storage/whole-entries.js';
import { isTableFile } from './restorable.js';
import { seatsOf } from './seats.js';
import { Table } from './table.js';

// A whole table as one file. It holds every secret of the game, and no link.

/** Node does these far faster than portable code, which matters for a table of many megabytes. */
export interface TextTools {
  /** In hexadecimal. */
  sha256(text: string): string;
  byteLength(text: string): number;
}

/** The library is synchronous and runs in browsers, whose own SHA-256 is asynchronous. */
export const PORTABLE: TextTools = {
  sha256: (text) => bytesToHex(sha256(utf8ToBytes(text))),
  byteLength: (text) => utf8ToBytes(text).length,
};

const TABLE_FORMAT = 2;

const headerSchema = z.looseObject({ paydata: z.literal('table'), format: z.int().positive() });

/** Refuses to write a file that could not be restored. */
export function tableFileText(table: StoredTable, tools = PORTABLE): string {
  const text = `${JSON.stringify({ paydata: 'table', format: TABLE_FORMAT, checksum: checksumOf(table, tools), table })}\n`;
  if (tools.byteLength(text) > LIMITS.tableBytes || excessIn(text))
    throw new InputError('This table is past the limits for one file. To move it, copy the data folder.');
  return text;
}

/** Gives the table at today's version, once it has been seen to open. */
export function readTableFile(ruleSets: RuleSets, text: string, fileName: string, tools = PORTABLE): StoredTable {
  const json = text.trim();
  const { data, complaint } = readJson(json, fileName);
  if (complaint && isTableFile(json)) throw damaged(fileName);
  const file = headerSchema.safeParse(data).data;
  if (!file) throw new InputError(`${fileName} is not a table that Paydata exported.`);
  requireFormat(fileName, file.format, TABLE_FORMAT);
  if (file.checksum !== attempt(() => checksumOf(file.table, tools))[1]) throw damaged(fileName);
  try {
    return checkedTable(
      ruleSets,
      file.format === 1 ? fromWholeEntries(file.table as WholeTable) : (file.table as StoredTable),
      fileName,
    );
  } catch (thrown) {
    throw thrown instanceof InputError ? thrown : damaged(fileName);
  }
}

export function requireFormat(fileName: string, format: number, newest: number): void {
  if (format > newest)
    throw new InputError(
      `${fileName} is in format ${format}, and this Paydata reads up to format ${newest}. Update Paydata.`,
    );
}

/** At today's version. Throws unless it opens, and every seat can be shown. */
export function checkedTable(ruleSets: RuleSets, stored: StoredTable, fileName: string): StoredTable {
  const rules = rulesOf(ruleSets, stored.scenario);
  const table = upgraded(rules, stored, fileName);
  headSchema.parse(table.head);
  for (const entry of table.entries) entrySchema.parse(entry);
  const opened = Table.open(rules, table);
  for (const seat of seatsOf(opened.scenario)) opened.catchUp(seat);
  const { scenario, from } = opened.position;
  rules.scenarioSchema.parse(scenario);
  rules.stateSchema.parse(from?.state);
  return table;
}

function damaged(fileName: string): InputError {
  return new InputError(
    `${fileName} is damaged, cut short or edited, so nothing was restored. Export the table again.`,
  );
}

/** Of the data and not the bytes, so that line ends, indentation and the order of keys make no difference. */
export function checksumOf(table: unknown, tools: TextTools): string {
  const sorted = (_: string, value: unknown): unknown =>
    isPlainObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return tools.sha256(JSON.stringify(table, sorted));
}
