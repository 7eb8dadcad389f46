import type { RuleSet } from '../kit/rule-set.js';
import { type Entry, entriesOf, type History, historyOf, upTo } from './history.js';
import type { Future, Run } from './run.js';

/** A run as plain JSON. */
export interface SavedRun extends Pick<Run, 'scenario' | 'random' | 'realDice' | 'switches' | 'proposals'> {
  /** Those that have been undone too. */
  readonly entries: readonly Entry[];
  /** The length of the history now, and then after each redo but the last. */
  readonly undone?: readonly number[];
}

export function saveRun(run: Run): SavedRun {
  const { scenario, random, realDice, switches, proposals } = run;
  const { whole, undone } = timeline(run);
  return { scenario, random, realDice, switches, proposals, undone, entries: entriesOf(whole) };
}

/** The history as it would be with everything redone, and the places at which undoing has stopped. */
export function timeline(run: Run): { whole: History; undone: number[] } {
  const undone: number[] = [];
  let last: Future = run;
  for (; last.future; last = last.future) undone.push(last.history.length);
  return { whole: last.history, undone };
}

/** Opens from the snapshots and never by replaying, which would drift whenever a rule is corrected. */
export function openRun(rules: RuleSet, saved: SavedRun): Run {
  const { scenario, random, realDice, switches, proposals, entries, undone = [] } = saved;
  const amendments = entries.flatMap(({ amendment }, place) => (amendment ? [{ ...amendment, place }] : []));
  const first = amendments[0]?.before ?? scenario;
  const at = (history: History, future?: Future): Future => ({
    history,
    scenario: amendments.findLast(({ place }) => place < history.length)?.after ?? first,
    ...(future && { future }),
  });
  const now = undone.reduceRight((future, length) => at(upTo(future.history, length), future), at(historyOf(entries)));
  return { rules, random, realDice, switches, proposals, ...now };
}
