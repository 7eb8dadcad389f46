import type { Prompt } from '../model/prompt.js';
import type { Scenario } from '../model/scenario.js';
import type { Seat } from '../model/vocabulary.js';
import type { Entry } from '../run/history.js';
import type { SavedRun } from '../run/saved-run.js';
import type { Patch } from './patch.js';

/** A table as the database and an export hold it. */
export interface StoredTable {
  readonly stateVersion: StateVersion;
  /** As the first run began. */
  readonly scenario: Scenario;
  readonly head: Head;
  /** Those that have been undone too. */
  readonly entries: readonly StoredEntry[];
}

/** The shape of everything in a table: the keys that all games share, and the game's own. */
export interface StateVersion {
  readonly engine: number;
  readonly game: number;
}

/** The small part of a table that each command rewrites. */
export interface Head extends Omit<SavedRun, 'scenario' | 'entries'> {
  readonly versions: Partial<Record<Seat, number>>;
  readonly status: string;
  /** Of the latest run. */
  readonly title?: string;
}

/** An entry with each snapshot as a patch on the one before, so that a table grows only by what happened. */
export interface StoredEntry extends Omit<Entry, 'state' | 'paused' | 'scenario' | 'ledger'> {
  /** On a return to a network: the entry in which it was left, which the state and the scenario are patches on. */
  readonly base?: number;
  readonly state?: Patch;
  readonly scenario?: Patch;
  readonly ledger?: Patch;
  /** `before` is a patch on this entry's own state. */
  readonly paused?: { readonly before?: Patch; readonly prompt: Prompt };
}

/** What to store: the first `kept` entries stay, and `added` follow them. */
export interface Change {
  readonly head: Head;
  readonly kept: number;
  readonly added: readonly StoredEntry[];
}
