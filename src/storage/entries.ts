import { networkOf } from '../model/ledger.js';
import type { Scenario } from '../model/scenario.js';
import type { World } from '../model/state.js';
import type { Entry, History } from '../run/history.js';
import { diff, patched } from './patch.js';
import type { StoredEntry, StoredTable } from './stored-table.js';

/** Oldest first, leaving out the first `skipped`. */
export function packEntries(history: History, skipped = 0): StoredEntry[] {
  const entries: StoredEntry[] = [];
  for (let link: History | undefined = history; link && link.length > skipped; link = link.earlier)
    entries.push(pack(link));
  return entries.reverse();
}

function pack({ entry, earlier }: History): StoredEntry {
  const { state, paused, amendment, ledger, ...rest } = entry;
  const left = amendment && leftAt(earlier, amendment);
  return {
    ...rest,
    base: left?.place,
    state: diff(left?.state ?? earlier?.entry.state, state),
    scenario: amendment && diff(left?.scenario ?? amendment.before, amendment.after),
    ledger: ledger && diff(earlier?.ledger, ledger),
    paused: paused && { ...paused, before: diff(state, paused.before) },
  };
}

/** Where the table last was on the network that it now comes back to. */
function leftAt(
  history: History | undefined,
  { before, after }: NonNullable<Entry['amendment']>,
): (World & { readonly place: number }) | undefined {
  const network = networkOf(after);
  if (networkOf(before) === network) return undefined;
  for (let link = history; link?.earlier; link = link.earlier) {
    const scenario = link.entry.amendment?.before;
    if (scenario && networkOf(scenario) === network)
      return { place: link.earlier.length - 1, scenario, state: link.earlier.entry.state };
  }
  return undefined;
}

export function unpackEntries(table: Pick<StoredTable, 'scenario' | 'entries'>): Entry[] {
  const worlds: World[] = [];
  let ledger: Entry['ledger'];
  return table.entries.map(({ base, paused, state: stateChange, scenario: amendment, ledger: downtime, ...rest }) => {
    const before: Scenario = worlds.at(-1)?.scenario ?? table.scenario;
    const from = worlds.at(base ?? -1);
    const scenario = patched(from?.scenario ?? before, amendment);
    const state = patched(from?.state, stateChange);
    worlds.push({ scenario, state });
    ledger = patched(ledger, downtime);
    return {
      ...rest,
      state,
      ...(paused && { paused: { ...paused, before: patched(state, paused.before) } }),
      ...(scenario !== before && { amendment: { before, after: scenario } }),
      ...(downtime && { ledger }),
    };
  });
}
