import { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import type { CrewSkill } from '../model/heist.js';
import type { Draft } from '../model/scenario.js';
import { listed } from '../model/words.js';

/** Reads a character out of another tool's file. XML comes as plain data, under the name of its root. */
export interface Importer {
  readonly tool: string;
  /** True of that tool's other files too, so that `read` can refuse them by name. */
  recognizes(data: Draft): boolean;
  read(data: Draft): Imported;
}

/** A kind of file that is known by how it starts, and what to say after "this is". */
export type Unreadable = readonly [start: RegExp, refusal: string];

export interface Imported {
  readonly sheet: Draft;
  /** What the file lacks, and what stands in for it. */
  readonly filled: readonly string[];
  /** What the file holds that these rules have no use for. */
  readonly left: readonly string[];
  /** Values that `paydata import --json` lifts to the top level. */
  readonly lifted?: Draft;
  /** The character as a crew member. */
  readonly crew?: CrewNumbers;
}

/** A skill of the character's own. Its level is as the game's crew writes it: `d8+1`, `14` or `3/2`. */
export interface OwnSkill {
  readonly name: string;
  readonly level: string;
}

/** The skill that gives each of the five numbers. One that is absent is an ordinary person's. */
export type CrewNumbers = Readonly<Partial<Record<CrewSkill, OwnSkill>>>;

/** The part of a file that an importer needs, or a refusal that says where it is damaged. */
export function partOf<Value>(schema: z.ZodType<Value>, data: unknown): Value {
  const { data: value, error } = schema.safeParse(data);
  if (!error) return value;
  const where = z.core.toDotPath(error.issues[0]?.path ?? []) || 'an entry';
  throw new InputError(`it is damaged or incomplete at "${where}"; export it again`);
}

/** Other tools keep a number as text, and a blank as nothing. */
export const looseNumber: z.ZodType<number> = z.preprocess((value) => value ?? 0, z.coerce.number()).default(0);

/** An absent list is an empty one. */
export function rowsOf<Row extends z.ZodType>(row: Row): z.ZodType<z.output<Row>[]> {
  return z.preprocess((value) => value ?? [], z.array(row)).default([]);
}

const MOST_NAMED = 12;

/** One line about a group of things that stay behind, if there are any. */
export function leftOut(group: string, names: readonly string[]): string[] {
  const all = [...new Set(names)];
  const named = all.length > MOST_NAMED ? [...all.slice(0, MOST_NAMED), `${all.length - MOST_NAMED} more`] : all;
  return all.length > 0 ? [`${group}: ${listed(named)}.`] : [];
}
