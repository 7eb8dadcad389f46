import type { RuleSet } from '../kit/rule-set.js';
import type { Scenario } from '../model/scenario.js';
import { type Entry, entriesOf, type History, historyOf, upTo } from './history.js';
import { at, type Run } from './run.js';

/** A run as plain JSON. */
export interface SavedRun extends Pick<Run, 'random' | 'realDice' | 'switches' | 'proposals' | 'seated' | 'queued'> {
  /** As the first run began. */
  readonly scenario: Scenario;
  /** Those that have been undone too. */
  readonly entries: readonly Entry[];
  /** The length of the history now, and then after each redo but the last. */
  readonly undone?: readonly number[];
}

export function saveRun(run: Run): SavedRun {
  const whole = wholeHistory(run);
  return { ...settingsOf(run), scenario: upTo(whole, 1).scenario, entries: entriesOf(whole) };
}

/** All of a saved run that is not its history. */
export function settingsOf(run: Run): Omit<SavedRun, 'scenario' | 'entries'> {
  const { random, realDice, switches, proposals, seated, queued, history, future = [] } = run;
  const undone = [history, ...future].slice(0, -1).map(({ length }) => length);
  return { random, realDice, switches, proposals, seated, queued, undone };
}

/** As it would be with everything redone. */
export function wholeHistory({ history, future }: Run): History {
  return future?.at(-1) ?? history;
}

/** Opens from the snapshots and never by replaying, which would drift whenever a rule is corrected. */
export function openRun(rules: RuleSet, saved: SavedRun): Run {
  const { scenario, random, realDice, switches, proposals, seated, queued, entries, undone = [] } = saved;
  const future: History[] = [];
  let history = historyOf(scenario, entries);
  for (const length of undone.toReversed()) {
    future.unshift(history);
    history = upTo(history, length);
  }
  return at({ rules, random, realDice, switches, proposals, seated, queued }, history, future);
}
