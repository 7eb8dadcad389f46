import { isEqual, isPlainObject, omit } from 'es-toolkit';
import { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import { keyOf, soundScenario } from './amending.js';
import { betweenRuns, ledgerOf, withLatest } from './campaign/downtime.js';
import { latest } from './campaign/ledger.js';
import { word } from './fields.js';
import { appended } from './history.js';
import type { Told } from './log.js';
import type { Draft } from './preparation.js';
import { checked } from './problems.js';
import type { Run } from './run.js';
import { portable, reviewSheet, withSheet } from './sheets.js';
import type { State } from './state.js';
import { byId } from './vocabulary.js';

// A player sends in their own sheet, and it counts once the GM accepts it.

export interface Proposal {
  readonly sheet: Draft;
  readonly declined?: boolean;
}

const sheet = z.record(z.string(), z.unknown());

export const proposalSchemas = [
  z.object({ type: z.literal('propose'), hacker: word, sheet }),
  z.object({ type: z.literal('decline'), hacker: word }),
  /** The GM may change it first, or bring a sheet that nobody proposed. */
  z.object({ type: z.literal('accept'), hacker: word, sheet }),
] as const;

/** It is checked apart from the scenario, whose secrets a refusal could otherwise give away. */
export function propose(run: Run, hacker: string, typed: Draft): Run {
  const sheet = portable(run.rules, typed);
  const parsed = checked(run.rules.preparation.sheetSchema, sheet, 'The sheet');
  const fault = reviewSheet(run.rules, parsed).find(({ severity }) => severity === 'error');
  if (fault) throw new InputError(fault.message);
  return { ...run, proposals: { ...run.proposals, [hacker]: { sheet } } };
}

export function decline(run: Run, hacker: string): Run {
  const proposal = proposalOf(run, hacker);
  if (!proposal) throw new InputError('No sheet is waiting for an answer.');
  return { ...run, proposals: { ...run.proposals, [hacker]: { ...proposal, declined: true } } };
}

export function proposalOf({ proposals = {} }: Run, hacker: string): Proposal | undefined {
  return Object.hasOwn(proposals, hacker) ? proposals[hacker] : undefined;
}

export function accept(run: Run, hacker: string, sheet: Draft): Run {
  const { rules, history } = run;
  const ledger = ledgerOf(run);
  const { scenario: before, state: now } = ledger
    ? latest(ledger)
    : { scenario: run.scenario, state: history.entry.state };
  const after = soundScenario(rules, withSheet(rules, before, hacker, sheet));
  const [{ name: was }, { name }] = [byId(before.hackers, hacker), byId(after.hackers, hacker)];
  if (after.hackers.some((other) => other.id !== hacker && other.name === name))
    throw new InputError(`Another hacker is called ${name}. Change one of the names.`);
  const state = refitted(now, rules.start(before), rules.start(after)) as State;
  const line = {
    round: state.round,
    text: name === was ? `${name} has a new sheet.` : `${name} takes over from ${was}.`,
  };
  const told: Told = [{ audience: 'everyone', line }];
  // A finished run stays as it ended, and the new sheet goes on to the next.
  const entry = ledger
    ? { state: history.entry.state, ledger: withLatest(ledger, { scenario: after, state }), told: [betweenRuns(told)] }
    : { state, amendment: { before, after }, told: [told] };
  return {
    ...run,
    scenario: ledger ? run.scenario : after,
    history: appended(history, { ...entry, decided: true }),
    proposals: omit(run.proposals ?? {}, [hacker]),
  };
}

/** Whatever play has not touched becomes what a fresh start on the new sheet gives. The rest stays. */
function refitted(now: unknown, was: unknown, is: unknown): unknown {
  if (isEqual(was, is)) return now;
  if (isEqual(now, was)) return is;
  if (Array.isArray(now) && Array.isArray(was) && Array.isArray(is)) {
    const twin = (list: readonly unknown[], item: unknown): unknown =>
      list.find((other) => keyOf(other) === keyOf(item));
    const kept = now.filter((item) => twin(was, item) === undefined || twin(is, item) !== undefined);
    const gained = is.filter((item) => twin(was, item) === undefined && twin(now, item) === undefined);
    return [...kept.map((item) => refitted(item, twin(was, item), twin(is, item))), ...gained];
  }
  if (!isPlainObject(now) || !isPlainObject(was) || !isPlainObject(is)) return now;
  const keys = new Set([...Object.keys(now), ...Object.keys(is)]);
  const entries = [...keys].map((key) => [key, refitted(now[key], was[key], is[key])]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
