import type { z } from 'zod';
import type { Random } from '../dice/random.js';
import type { Draft, Finds, Hacker, Scenario } from '../model/scenario.js';
import type { Fact } from '../model/view-parts.js';
import type { DeviceKind } from './assets.js';
import type { CatalogSection } from './catalog-section.js';
import type { CrewNumbers, Importer, Unreadable } from './importing.js';
import type { Knob } from './knobs.js';
import type { StatBlockWords } from './stat-block.js';

/** What the generator, the tuner and the editor need to know of one game. */
export interface Preparation<Of extends Scenario = Scenario> {
  readonly sheetSchema: z.ZodType<Of['hackers'][number]>;
  readonly stockHacker: Draft;
  /** The first is the stock hacker. */
  readonly archetypes: readonly [Archetype, Archetype, Archetype];
  /** The short form: a label for each key that most sheets need, such as `skills.hacking`. */
  readonly essentials: Readonly<Record<string, string>>;
  /** What follows from a sheet, shown beside the short form. */
  derived(scenario: Of, sheet: Of['hackers'][number]): Fact[];
  /** What a GM can add to or override. The scenario's schema is given the same list. */
  readonly catalog?: readonly CatalogSection[];
  /** Without them, no stat block can be pasted. */
  readonly statBlock?: StatBlockWords;
  /** A hacker as a crew member, by whatever their sheet has. */
  crewFrom?(sheet: Of['hackers'][number]): CrewNumbers;
  readonly importers?: readonly Importer[];
  /** Files that this game's players have, and that no importer reads. */
  readonly unreadable?: readonly Unreadable[];
  /** A hacker's keys that name something in one scenario, and so cannot go with them to another. */
  readonly localKeys: readonly string[];
  /** This game's kind of objective for each thing that a generated job can call for. */
  readonly objectiveFor: Readonly<Record<Intent, string>>;
  /** Gives the places their numbers and defenders, as `nodes` and whatever else a scenario needs. */
  buildNetwork(places: readonly Place[], hacker: Of['hackers'][number] & Hacker, random: Random): Draft;
  knobs(scenario: Of): Knob[];
  readonly glossary: Glossary;
}

/** A ready hacker to start from. */
export interface Archetype {
  readonly label: string;
  readonly help: string;
  readonly sheet: Draft;
}

export type Intent = 'steal' | 'forge' | 'work' | 'blind';

/** From a corner shop's till to a warship's armory. */
export type Grade = 0 | 1 | 2 | 3 | 4;

/** A node in no game's terms. */
export interface Place {
  readonly name: string;
  readonly description?: string;
  readonly grade: Grade;
  /** The links between it and the outside. A way in has none. */
  readonly depth: number;
  readonly links: readonly string[];
  /** The job is done here, unless a clue changes it. */
  readonly holdsJob?: boolean;
  /** No hacker can get to it until a heist's `entry` effect lets them. */
  readonly isolated?: boolean;
  /** The story's opponent, who watches the loot and at most one other place. */
  readonly watcher?: string;
  readonly files: readonly (Finds & { readonly name: string; readonly text?: string; readonly private?: boolean })[];
  readonly devices: readonly { readonly name: string; readonly kind: DeviceKind }[];
}

/** The label and help of each key of a file. `deck.name` is used before `name`. The keys of a `Part` go by its name. */
export type Glossary = Readonly<Record<string, readonly [label: string, help: string]>>;
