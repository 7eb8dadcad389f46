import { actionsFor } from '../heist/actions/index.js';
import { offerFor } from '../kit/offers.js';
import { type Line, linesFor } from '../model/log.js';
import { nameOfActor } from '../model/players.js';
import { actorAt, type Seat } from '../model/vocabulary.js';
import { beforeLastDecision, type Entry, entriesOf, type History } from '../run/history.js';
import { type Run, worldOf } from '../run/run.js';
import { whisperIn } from '../run/whispers.js';

/** Where one seat stands in a round in which everyone chooses at once. */
export interface RoundView {
  /** The move that this seat has queued behind another's prompt. */
  readonly chosen?: string;
  /** What came of this player's own step, in this round or the last. */
  readonly latest: readonly Line[];
  /** Whose step Undo has taken back, until something new happens. */
  readonly undone?: string;
}

export function roundView(run: Run, seat: Seat): RoundView {
  const actor = actorAt(seat);
  return {
    chosen: queuedBy(run, actor),
    latest: actor ? latestStepOf(actor, run.history).flatMap(({ told }) => linesFor(seat, told)) : [],
    undone: undoneFor(run, seat),
  };
}

/** Whose step Undo would take back. A change to the run is nobody's step. */
export function nextUndone({ history }: Run): string | undefined {
  const before = beforeLastDecision(history);
  return before && stepperAfter(before, history);
}

/** A seat that heard nothing of a step is not told that there was one. */
function undoneFor({ history, future: [undone] = [] }: Run, seat: Seat): string | undefined {
  if (!undone) return undefined;
  const [entry] = entriesOf(undone, history.length);
  const isKnown = seat === 'gm' || linesFor(seat, entry?.told ?? []).length > 0;
  return isKnown ? stepperAfter(history, undone) : undefined;
}

function stepperAfter(before: History, after: History): string | undefined {
  const step = entriesOf(after, before.length)[0]?.step;
  // A change in the middle of a prompt carries the paused step along, with no further answer.
  const isCarried = before.entry.paused && before.entry.step?.answers.length === step?.answers.length;
  return step && !isCarried ? nameOfActor(after.scenario, step.actor) : undefined;
}

function queuedBy(run: Run, actor: string | undefined): string | undefined {
  const queued = run.queued?.find((waiting) => waiting.actor === actor);
  if (!queued) return undefined;
  const world = worldOf(run);
  const offer = offerFor(actionsFor(run.rules, world, queued.actor), world, queued.actor, queued.move);
  return offer ? [offer.action.label, offer.target?.name].join(' ').trim() : 'Your move';
}

/** Its entries, one for each prompt, and the one for the effects that it brought about. */
function latestStepOf(actor: string, history: History): Entry[] {
  const recent = recentEntries(history);
  const last = recent.findLastIndex(({ step }) => step?.actor === actor);
  if (last < 0) return [];
  const first = recent.findLastIndex(({ paused }, place) => place < last && !paused) + 1;
  const hasEffects = recent[last + 1]?.step?.move.action === 'settle';
  return recent.slice(first, last + (hasEffects ? 2 : 1));
}

/** Of this round and the last, oldest first. */
function recentEntries(history: History): Entry[] {
  const since = history.entry.state.round - 1;
  let link = history;
  while (link.earlier && !link.entry.ledger && link.entry.state.round >= since) link = link.earlier;
  return entriesOf(history, link.length).filter((entry) => !whisperIn(entry));
}
