import type { Ledger, TaskRequest } from '../model/ledger.js';
import { type Line, linesFor, type Told } from '../model/log.js';
import type { Answer, Prompt } from '../model/prompt.js';
import type { Accepted } from '../model/proposal.js';
import type { Scenario } from '../model/scenario.js';
import type { State } from '../model/state.js';
import { GM, type Move, type Seat } from '../model/vocabulary.js';

/** One actor's move, with the answers that it has had so far. */
export interface Step {
  readonly actor: string;
  readonly move: Move;
  readonly answers: readonly Answer[];
}

/** A snapshot and how it came about. It is plain JSON, and never changes. */
export interface Entry {
  /** In a paused action, the state as far as the action got. */
  readonly state: State;
  readonly step?: Step;
  /** The step resumes by running again from `before`, with one more answer. */
  readonly paused?: { readonly before: State; readonly prompt: Prompt };
  /** The GM changed the run's copy of the scenario, or a new run began. */
  readonly scenario?: Scenario;
  /** Downtime changed the ledger, or a new run began from it. */
  readonly ledger?: Ledger;
  /** The downtime task that is paused. */
  readonly errand?: TaskRequest & Pick<Step, 'answers'>;
  /** The GM accepted a player's proposal. */
  readonly accepted?: Accepted;
  readonly told: readonly Told[];
  /** A person decided this. Undo goes back to just before the latest such entry. */
  readonly decided: boolean;
}

/** The newest entry, linked to all before it. Adding to a history or undoing copies nothing. */
export interface History {
  readonly entry: Entry;
  readonly length: number;
  /** These two are as the newest entry leaves them. */
  readonly scenario: Scenario;
  readonly ledger?: Ledger;
  readonly earlier?: History;
}

export function appended(earlier: History, entry: Entry): History {
  const { scenario = earlier.scenario, ledger = earlier.ledger } = entry;
  return { entry, length: earlier.length + 1, scenario, ledger, earlier };
}

/** `scenario` is as it was at the first entry. */
export function historyOf(scenario: Scenario, [first, ...rest]: readonly Entry[]): History {
  if (!first) throw new Error('A history starts with the opening snapshot.');
  return rest.reduce(appended, { entry: first, length: 1, scenario, ledger: first.ledger, earlier: undefined });
}

/** Oldest first, leaving out the first `skipped`. */
export function linksAfter(history: History, skipped: number): History[] {
  const links: History[] = [];
  for (let link: History | undefined = history; link && link.length > skipped; link = link.earlier) links.push(link);
  return links.reverse();
}

export function entriesOf(history: History, skipped = 0): Entry[] {
  return linksAfter(history, skipped).map(({ entry }) => entry);
}

export function upTo(history: History, length: number): History {
  let link = history;
  while (link.length > length && link.earlier) link = link.earlier;
  return link;
}

/** How many entries two histories of one table start with in common. */
export function sharedLength(one: History, other: History): number {
  let mine: History | undefined = upTo(one, other.length);
  let theirs: History | undefined = upTo(other, one.length);
  while (mine && mine !== theirs) [mine, theirs] = [mine.earlier, theirs?.earlier];
  return mine?.length ?? 0;
}

/** What a line that is added now stands under. */
export function timeOfLine({ entry, ledger }: History): Pick<Line, 'round' | 'between'> {
  return { round: entry.state.round, ...(ledger?.open === false && { between: true }) };
}

export function beforeLastDecision(history: History): History | undefined {
  let link: History | undefined = history;
  while (link && !link.entry.decided) link = link.earlier;
  return link?.earlier;
}

/** A finished move by a hacker or a defender. The clock's are not turns. */
export function isTurn({ step, paused }: Entry): boolean {
  return step !== undefined && !paused && step.actor !== GM;
}

export function logOf(history: History, seat: Seat, skipped = 0): Line[] {
  return entriesOf(history, skipped).flatMap(({ told }) => linesFor(seat, told));
}
