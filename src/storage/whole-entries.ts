import type { Scenario } from '../model/scenario.js';
import { type Entry, historyOf } from '../run/history.js';
import { packEntries } from './entries.js';
import type { StoredTable } from './stored-table.js';

/** As export format 1 and database formats 1 and 2 held a table: with no version, and every snapshot whole. */
export interface WholeTable extends Pick<StoredTable, 'scenario' | 'head'> {
  readonly entries: readonly (Entry & { readonly amendment?: { readonly after: Scenario } })[];
}

export function fromWholeEntries({ scenario, head, entries }: WholeTable): StoredTable {
  const history = historyOf(
    scenario,
    entries.map(({ amendment, ...entry }) => ({ ...entry, scenario: amendment?.after })),
  );
  return { stateVersion: { engine: 1, game: 1 }, scenario, head, entries: packEntries(history) };
}
