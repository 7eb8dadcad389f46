import type { Modifier } from '../dice/roll.js';
import type { Heist } from './heist.js';
import type { Objective } from './objective.js';
import type { Opposition } from './opposition.js';
import type { Named } from './vocabulary.js';

// What the scenarios of all rule sets have in common.

export const FORMAT = 1;

export const DIFFICULTIES = ['easy', 'standard', 'hard', 'deadly'] as const;

/** A modifier that a hacker or node always brings to the rolls of some actions, or of all if it names none. */
export interface StandingModifier extends Modifier {
  readonly actions: readonly string[];
}

export interface Asset extends Named {
  /** What the hacker reads on getting hold of it. */
  readonly text?: string;
  /** Its text reaches only the hacker who reads it, until they share it. */
  readonly private?: boolean;
}

/** What a file is good for, besides its text. */
export interface Finds {
  /** The node whose rolls it eases. */
  readonly password?: string;
  /** The size of the password's modifier, in place of the game's. */
  readonly bonus?: number;
  /** The node that its own node gains a link to. */
  readonly shortcut?: string;
  /** In the game's currency. */
  readonly worth?: number;
  /** The node, file or device that it reveals. */
  readonly clue?: string;
  readonly objective?: FoundObjective;
  /** The target of the objective that `objective` is another way to do. */
  readonly insteadOf?: string;
  /** The briefing says where it is, and what it is good for. */
  readonly tip?: boolean;
}

/** Without `do`, it is to get a file. */
export type FoundObjective = Pick<Objective, 'target'> &
  Partial<Pick<Objective, 'do' | 'text' | 'optional' | 'whereabouts'>>;

export type DataFile = Asset & Finds;

export interface Device extends Asset {
  readonly kind: string;
  /** As the run begins. */
  readonly state: string;
  readonly whenOperated?: string;
  readonly whenEdited?: string;
}

export interface Node extends Named {
  readonly description?: string;
  /** Discovering the node does not give away its numbers. */
  readonly secret: boolean;
  readonly links: readonly string[];
  readonly files: readonly DataFile[];
  readonly devices: readonly Device[];
  readonly modifiers: readonly StandingModifier[];
}

export interface Hacker extends Named {
  readonly modifiers: readonly StandingModifier[];
}

/** ICE, a program, a deck or a security table of the GM's own. Its other keys are the game's. */
export type CatalogEntry = Draft & { readonly name: string };

/** By the key of each of the game's sections. */
export type Catalog = Readonly<Record<string, readonly CatalogEntry[]>>;

export interface Scenario extends Partial<Heist> {
  readonly format: number;
  readonly ruleset: string;
  readonly title: string;
  /** The author's label, for choosing among scenarios. It changes nothing in play. */
  readonly difficulty?: (typeof DIFFICULTIES)[number];
  /** Scenarios that name the same network share what a campaign has left in it. Without one, the title names it. */
  readonly network?: string;
  readonly hook?: string;
  /** For the GM alone. */
  readonly notes?: string;
  /** The last round in which a required objective can be done. */
  readonly deadline?: number;
  readonly opposition?: Partial<Opposition>;
  readonly catalog?: Catalog;
  readonly nodes: readonly Node[];
  readonly hackers: readonly Hacker[];
  readonly objectives: readonly Objective[];
}

/** Part of a file as it is written, before stock content fills it out. */
export type Draft = Readonly<Record<string, unknown>>;
