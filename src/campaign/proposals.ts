import { isEqual, omit } from 'es-toolkit';
import { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import { checkedScenario } from '../edits/review.js';
import { portable, reviewSheet, withChange, withSheet } from '../edits/sheets.js';
import { draftField, word } from '../model/fields.js';
import { latest } from '../model/ledger.js';
import type { Told } from '../model/log.js';
import { merge } from '../model/merge.js';
import { checked } from '../model/problems.js';
import type { Accepted, Proposal } from '../model/proposal.js';
import type { Draft } from '../model/scenario.js';
import { byId } from '../model/vocabulary.js';
import { entriesOf, type History } from '../run/history.js';
import { type Run, withEntry } from '../run/run.js';
import { betweenRuns, ledgerOf, presentWorld, withLatest } from './downtime.js';

// A player sends in changes to their own sheet, and they count once the GM accepts them.

/** What a form needs to change a hacker's sheet. */
export interface SheetView {
  /** Their sheet, as a file would hold it. */
  readonly written: Draft;
  /** Its `sheet` is the present one, with the proposed changes. */
  readonly proposal?: Omit<Proposal, 'base'>;
  /** The scenario's keys by which the sheet is judged, such as the date. */
  readonly setting?: Draft;
}

export const proposalSchemas = [
  z.object({ type: z.literal('propose'), hacker: word, sheet: draftField }),
  z.object({ type: z.literal('withdraw'), hacker: word }),
  z.object({ type: z.literal('decline'), hacker: word }),
  /** The GM may change it first. An `unasked` sheet is the GM's own, and leaves a proposal waiting. */
  z.object({ type: z.literal('accept'), hacker: word, sheet: draftField, unasked: z.boolean().optional() }),
] as const;

export function sheetView(run: Run, hacker: string): SheetView {
  const { rules } = run;
  const { scenario } = presentWorld(run);
  const written = portable(rules, byId(scenario.hackers, hacker));
  const sent = proposalOf(run, hacker);
  const proposal = sent && { ...omit(sent, ['base']), sheet: withChange(rules, written, { base: written, ...sent }) };
  return { written, proposal, setting: rules.campaign.sheetSetting?.(scenario) };
}

/** A proposal from the first release is a whole sheet. It counts as changes to the sheet that the table opens with. */
export function withProposalBases(run: Run): Run {
  return run.scenario.hackers.reduce((based, { id }) => {
    const proposal = proposalOf(run, id);
    return proposal && !proposal.base
      ? withProposal(based, id, { ...proposal, base: sheetView(run, id).written })
      : based;
  }, run);
}

/** It is checked apart from the scenario, whose secrets a refusal could otherwise give away. */
export function propose(run: Run, hacker: string, typed: Draft): Run {
  const sheet = portable(run.rules, typed);
  const parsed = checked(run.rules.preparation.sheetSchema, sheet, 'The sheet');
  const fault = reviewSheet(run.rules, parsed).find(({ severity }) => severity === 'error');
  if (fault) throw new InputError(fault.message);
  return withProposal(run, hacker, { sheet, base: sheetView(run, hacker).written });
}

export function withdraw(run: Run, hacker: string): Run {
  if (!proposalOf(run, hacker)) throw new InputError('No sheet has been sent in.');
  return withProposal(run, hacker, undefined);
}

export function decline(run: Run, hacker: string): Run {
  const proposal = proposalOf(run, hacker);
  if (!proposal) throw new InputError('No sheet is waiting for an answer.');
  return withProposal(run, hacker, { ...proposal, declined: true });
}

function proposalOf({ proposals = {} }: Run, hacker: string): Proposal | undefined {
  return Object.hasOwn(proposals, hacker) ? proposals[hacker] : undefined;
}

function withProposal(run: Run, hacker: string, proposal: Proposal | undefined): Run {
  const others = omit(run.proposals ?? {}, [hacker]);
  return { ...run, proposals: proposal ? { ...others, [hacker]: proposal } : others };
}

export function accept(run: Run, hacker: string, typed: Draft, isUnasked = false): Run {
  const { rules, history } = run;
  const ledger = ledgerOf(run);
  const { scenario: before, state: now } = ledger
    ? latest(ledger)
    : { scenario: run.scenario, state: history.entry.state };
  // The form showed the sheet as it reads today. What was left alone there stays as it is stored.
  const sheet = withChange(rules, portable(rules, byId(before.hackers, hacker)), {
    base: sheetView(run, hacker).written,
    sheet: portable(rules, checked(rules.preparation.sheetSchema, portable(rules, typed), 'The sheet')),
  });
  const after = checkedScenario(rules, withSheet(rules, before, hacker, sheet));
  const [{ name: was }, { name }] = [byId(before.hackers, hacker), byId(after.hackers, hacker)];
  if (after.hackers.some((other) => other.id !== hacker && other.name === name))
    throw new InputError(`Another hacker is called ${name}. Change one of the names.`);
  // Whatever play has not touched becomes what a fresh start on the new sheet gives.
  const state = merge({ base: rules.start(before), ours: now, theirs: rules.start(after) });
  const line = {
    round: state.round,
    text: name === was ? `${name} has a new sheet.` : `${name} takes over from ${was}.`,
  };
  const told: Told = [{ audience: 'everyone', line }];
  // A finished run stays as it ended, and the new sheet goes on to the next.
  const entry = ledger
    ? { state: history.entry.state, ledger: withLatest(ledger, { scenario: after, state }), told: [betweenRuns(told)] }
    : { state, scenario: after, told: [told] };
  const sent = proposalOf(run, hacker);
  const proposal = isUnasked && !sent?.declined ? undefined : sent;
  if (!proposal) return withEntry(run, { ...entry, decided: true });
  return withEntry(withProposal(run, hacker, undefined), { ...entry, accepted: { hacker, proposal }, decided: true });
}

/** After an undo, what was accepted in the undone entries waits again, with any changes that were sent in since. */
export function withProposalsReopened(run: Run): Run {
  const [undone = run.history] = run.future ?? [];
  return acceptedAfter(undone, run.history).reduce((reopened, { hacker, proposal }) => {
    const later = proposalOf(reopened, hacker);
    if (!later || later.declined) return withProposal(reopened, hacker, proposal);
    const sheet = withChange(run.rules, proposal.sheet, { base: proposal.sheet, ...later });
    // If the two together do not make a valid sheet, only the later one is kept.
    if (!run.rules.preparation.sheetSchema.safeParse(sheet).success) return reopened;
    return withProposal(reopened, hacker, { base: proposal.base, sheet });
  }, run);
}

/** After a redo from `from`, what it accepts no longer waits, unless the player has changed it since. */
export function withProposalsClosed(run: Run, from: History): Run {
  return acceptedAfter(run.history, from)
    .filter(({ hacker, proposal }) => isEqual(proposalOf(run, hacker)?.sheet, proposal.sheet))
    .reduce((closed, { hacker }) => withProposal(closed, hacker, undefined), run);
}

function acceptedAfter(history: History, earlier: History): Accepted[] {
  return entriesOf(history, earlier.length).flatMap(({ accepted }) => accepted ?? []);
}
