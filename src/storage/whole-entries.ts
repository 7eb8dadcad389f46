import { type Entry, historyOf } from '../run/history.js';
import { packEntries } from './entries.js';
import type { StoredTable } from './stored-table.js';

/** As export format 1 and database formats 1 and 2 held a table: with no version, and every snapshot whole. */
export interface WholeTable extends Pick<StoredTable, 'scenario' | 'head'> {
  readonly entries: readonly Entry[];
}

export function fromWholeEntries({ scenario, head, entries }: WholeTable): StoredTable {
  // A restart filled in new defaults, so an amendment's own `before` can differ from the scenario stored before it.
  let latest = scenario;
  const linked = entries.map((entry) => {
    if (!entry.amendment) return entry;
    const amendment = { before: latest, after: entry.amendment.after };
    latest = amendment.after;
    return { ...entry, amendment };
  });
  return { stateVersion: { engine: 1, game: 1 }, scenario, head, entries: packEntries(historyOf(linked)) };
}
