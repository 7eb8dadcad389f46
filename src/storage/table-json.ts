import { InputError } from '../dice/input-error.js';
import type { StoredEntry, StoredTable } from './stored-table.js';

/** A table as a store keeps it, with each part as JSON of its own. */
export interface TableJson {
  readonly scenario: string;
  readonly head: string;
  readonly entries: readonly string[];
}

/** It carries what was found, so that a backup can keep even that. */
export class DamagedTable extends InputError {
  constructor(readonly json: TableJson) {
    super('This table is damaged, and is left as it is. Restore it from a backup.');
  }
}

export function parseTable<Entry = StoredEntry>(
  json: TableJson,
): Pick<StoredTable, 'scenario' | 'head'> & { readonly entries: readonly Entry[] } {
  try {
    const entries = json.entries.map((entry) => JSON.parse(entry));
    return { scenario: JSON.parse(json.scenario), head: JSON.parse(json.head), entries };
  } catch {
    throw new DamagedTable(json);
  }
}
