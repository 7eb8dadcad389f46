import { InputError } from '../dice/input-error.js';
import { Random } from '../dice/random.js';
import { checkedScenario } from '../edits/review.js';
import { isOver } from '../kit/objectives.js';
import { copy } from '../model/copy.js';
import { type Ledger, latest, type TaskRequest } from '../model/ledger.js';
import type { Told } from '../model/log.js';
import type { Answer } from '../model/prompt.js';
import type { World } from '../model/state.js';
import { LiveReferee } from '../referees/live.js';
import type { Entry } from '../run/history.js';
import { type Run, withEntry, worldOf } from '../run/run.js';
import { closed } from './ledger.js';
import { performTask } from './tasks.js';

// Downtime goes on in the same history as the run before it, so undo, real dice and storage work as they do in play.

const ledgers = new WeakMap<Entry, Ledger>();

/** Nothing while a run is under way. */
export function ledgerOf(run: Run): Ledger | undefined {
  const { entry, ledger } = run.history;
  if (ledger && !ledger.open) return ledger;
  if (entry.paused || !isOver(worldOf(run))) return undefined;
  const known = ledgers.get(entry) ?? closed(run.rules, { scenario: run.scenario, state: entry.state }, ledger);
  ledgers.set(entry, known);
  return known;
}

/** The run is over, and nothing has been done in downtime yet. */
export function hasJustEnded(run: Run): boolean {
  return run.history.ledger?.open !== false && ledgerOf(run) !== undefined;
}

/** The hackers as they are now, which after a run is no longer as it left them. */
export function presentWorld(run: Run): World {
  const ledger = ledgerOf(run);
  if (!ledger) return { scenario: run.scenario, state: run.history.entry.state };
  const { scenario, state } = latest(ledger);
  return { scenario: run.rules.campaign.today?.(scenario, ledger) ?? scenario, state };
}

export function requireLedger(run: Run): Ledger {
  const ledger = ledgerOf(run);
  if (!ledger) throw new InputError('That has to wait until the run is over.');
  return ledger;
}

/** Runs to its end or its next pause. After a pause it runs again from the same ledger, with one more answer. */
export function doDowntimeTask(run: Run, request: TaskRequest, recorded: readonly Answer[] = []): Run {
  const { rules, realDice, switches, history } = run;
  const { state } = history.entry;
  const before = requireLedger(run);
  const ledger = copy(before);
  const random = new Random(run.random);
  const gmRolls = switches?.includes('dice') ? 'defenders' : undefined;
  const referee = new LiveReferee({ state, random, realDice, gmRolls, recorded });
  const prompt = referee.conduct(() => performTask(rules, ledger, request, referee));
  const outcome = prompt
    ? { ledger: before, errand: { ...request, answers: referee.answers }, paused: { before: state, prompt } }
    : { ledger: withLatest(ledger, { scenario: checkedScenario(rules, latest(ledger).scenario) }) };
  const entry: Entry = { state, ...outcome, told: referee.told.map(betweenRuns), decided: true };
  return withEntry({ ...run, random: random.state }, entry);
}

export function withLatest(ledger: Ledger, change: Partial<World>): Ledger {
  return { ...ledger, visits: [...ledger.visits.slice(0, -1), { ...latest(ledger), ...change }] };
}

export function betweenRuns(told: Told): Told {
  return told.map(({ audience, line }) => ({ audience, line: { ...line, between: true } }));
}
