import type { Draft } from '../model/scenario.js';
import type { CrewNumbers, OwnSkill } from './importing.js';

/** The words in which one game prints a character. */
export interface StatBlockWords {
  readonly stats: readonly Stat[];
  readonly lists: readonly StatList[];
  /** Those that can head a table's columns. A table with any other is of another edition. */
  readonly letters?: string;
  /** The sheet before anything is read into it. */
  readonly stock: Draft;
  /** A sentence about the parts of a sheet that are never read. */
  readonly neverRead?: string;
  /** `stats` are all that were read, each under its first label. */
  crew(stats: readonly OwnSkill[]): CrewNumbers;
}

export interface Stat {
  /** The first is its name. Letter case, spaces and full stops make no difference. */
  readonly labels: readonly [name: string, ...others: string[]];
  /** Where it goes on a hacker's sheet, such as `skills.hacking`. Without one, only the crew has a use for it. */
  readonly key?: string;
  /** The first that fits counts. */
  readonly notations: readonly Notation[];
  /** It can be nothing else, so it is read even in the middle of an item of gear, with the stats that follow it. */
  readonly unmistakable?: boolean;
}

/** One way to write what follows a label. */
export interface Notation {
  readonly pattern: RegExp;
  /** `parts` are the pattern's groups. */
  read(parts: readonly (string | undefined)[]): Meaning;
}

export interface Meaning {
  readonly value?: string;
  /** Other stats that the same words give, by name. */
  readonly others?: Readonly<Record<string, string | undefined>>;
  /** Why the words, or a part of them, are not taken. */
  readonly doubt?: string;
}

/** What stands under a heading such as "Edges". */
export interface StatList {
  readonly headings: readonly [name: string, ...others: string[]];
  readonly key: string;
  /** The books put some of the character's stats under it too. */
  readonly holdsStats?: boolean;
  /** `value` is as the sheet lists it. Nothing, for what these rules do not play. */
  entryOf(words: string): { readonly name: string; readonly value: unknown } | undefined;
}

/** Between a label and its value. A dash with a space only before it is a minus sign, and so a modifier. */
export const THEN = String.raw`(?:-|\s-\s|\s?[:=]?\s?)`;

/** Unless `read` is given, the value is the first group. */
export function notation(pattern: string, read: Notation['read'] = ([value]) => ({ value })): Notation {
  return { pattern: new RegExp(`^${pattern}`, 'i'), read };
}

export const PLAIN_NUMBER = notation(String.raw`${THEN}(\d+)`);

export function stat(labels: Stat['labels'], key: string | undefined, ...notations: Notation[]): Stat {
  return { labels, key, notations };
}

/** Stats that only the crew has a use for. */
export function crewStats(names: readonly string[], ...notations: Notation[]): Stat[] {
  return names.map((name) => stat([name], undefined, ...notations));
}
