import { networkOf } from '../model/ledger.js';
import type { Scenario } from '../model/scenario.js';
import type { World } from '../model/state.js';
import { type Entry, type History, linksAfter } from '../run/history.js';
import { diff, patched } from './patch.js';
import type { StoredEntry, StoredTable } from './stored-table.js';

/** Oldest first, leaving out the first `skipped`. */
export function packEntries(history: History, skipped = 0): StoredEntry[] {
  return linksAfter(history, skipped).map(pack);
}

function pack({ entry, earlier }: History): StoredEntry {
  const { state, paused, scenario, ledger, ...rest } = entry;
  const left = scenario && earlier && lastVisit(earlier, networkOf(scenario));
  const base = left ?? earlier;
  return {
    base: left && left.length - 1,
    state: diff(base?.entry.state, state),
    scenario: scenario && diff(base?.scenario, scenario),
    ledger: ledger && diff(earlier?.ledger, ledger),
    paused: paused && { ...paused, before: diff(state, paused.before) },
    ...rest,
  };
}

/** Where the table last was on a network, if it has been there and is now on another. */
function lastVisit(history: History, network: string): History | undefined {
  let link: History | undefined = history;
  while (link && networkOf(link.scenario) !== network) link = link.earlier;
  return link === history ? undefined : link;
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
      ...(scenario !== before && { scenario }),
      ...(downtime && { ledger }),
    };
  });
}
