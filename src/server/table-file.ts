import { createHash } from 'node:crypto';
import type { RuleSets } from '../kit/rule-sets.js';
import type { StoredTable } from '../storage/stored-table.js';
import * as portable from '../table/table-file.js';

// A table's file, read and written with Node's own hashing.

export const NODE_TOOLS: portable.TextTools = {
  sha256: (text) => createHash('sha256').update(text).digest('hex'),
  byteLength: (text) => Buffer.byteLength(text),
};

export function tableFileText(table: StoredTable): string {
  return portable.tableFileText(table, NODE_TOOLS);
}

export function readTableFile(ruleSets: RuleSets, text: string, fileName: string): StoredTable {
  return portable.readTableFile(ruleSets, text, fileName, NODE_TOOLS);
}

export function checksumOf(table: unknown): string {
  return portable.checksumOf(table, NODE_TOOLS);
}
