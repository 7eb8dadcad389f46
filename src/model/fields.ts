import { z } from 'zod';
import { freshSeed } from '../dice/random.js';
import { LIMITS } from './limits.js';
import { canNormalize, listed, nearest, quoted, slug, suggestion } from './words.js';

// Schemas for values as people type them. Each message continues a sentence that starts with the value's key.

type Complaint = { error(issue: { input?: unknown }): string };

export function expecting(what: string): Complaint {
  return {
    error: ({ input }) =>
      input === undefined ? `is missing; add it, as ${what}` : `cannot be ${shown(input)}; make it ${what}`,
  };
}

function shown(input: unknown): string {
  if (input === null || input === '') return 'empty';
  if (Array.isArray(input)) return input.length > 0 ? 'a list' : 'an empty list';
  if (typeof input === 'object') return 'a set of keys and values';
  if (typeof input !== 'string') return String(input);
  return quoted(input);
}

/** Tidies typed text before `schema` sees it. Other kinds of value pass as they are. */
export function typed<Schema extends z.ZodType>(
  tidy: (text: string) => unknown,
  schema: Schema,
): z.ZodType<z.output<Schema>> {
  return z.preprocess(
    (value) => (typeof value === 'string' && canNormalize(value) ? tidy(value.trim()) : value),
    schema,
  );
}

export function asNumber(text: string): number | string {
  const plain = text.normalize('NFKC').replace(/^[−–]/, '-');
  return /^[+-]? ?\d+(\.\d{1,2})?$/.test(plain) ? Number(plain.replace(' ', '')) : text;
}

export function wholeNumber(min: number, max: number): z.ZodType<number> {
  const complaint = expecting(min === max ? String(min) : `a whole number from ${min} to ${max}`);
  return typed(asNumber, z.int(complaint).min(min, complaint).max(max, complaint));
}

const SWITCH_WORDS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

export const toggle: z.ZodType<boolean> = typed(
  (word) => SWITCH_WORDS.get(word.toLowerCase()) ?? word,
  z.boolean(expecting('true or false')),
);

export function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  const error: Complaint['error'] = (issue) => {
    const guess = typeof issue.input === 'string' && nearest(issue.input, words);
    if (guess) return `cannot be ${shown(issue.input)}; did you mean "${guess}"?`;
    return expecting(listed(words, 'or')).error(issue);
  };
  return typed((word) => words.find((known) => known === slug(word)) ?? word, z.enum(words, { error }));
}

export function text(longest = 20_000): z.ZodType<string> {
  const complaint = expecting(`text of 1 to ${longest} characters`);
  return typed((words) => words.normalize('NFC'), z.string(complaint).min(1, complaint).max(longest, complaint));
}

export function nameOfAtMost(longest: number): z.ZodType<string> {
  return typed(
    (words) => words.replace(/\s+/g, ' '),
    text(longest).refine(
      (words) => words === '' || slug(words) !== '',
      expecting('a name with a letter or digit in it'),
    ),
  );
}

export const LONGEST_NAME = 80;

export const name = nameOfAtMost(LONGEST_NAME);

/** Something mentioned by its name, however that is spelled. */
export const reference: z.ZodType<string> = name.transform(slug);

/** `whereabouts` is a place, or a node for a hacker's task. `secret` is whatever an effect can reveal. */
export type Referent =
  | ('node' | 'file' | 'device' | 'hacker' | 'anything' | 'roll' | 'catalog')
  | ('place' | 'task' | 'clock' | 'skill' | 'alert' | 'whereabouts' | 'secret');

/** Says what it names, so that a form can offer the choices and a new name can be followed. */
export function referenceTo(refersTo: Referent): z.ZodType<string> {
  return reference.meta({ refersTo });
}

/** A record that stands in many places, and means the same in each. */
export type Part = 'condition' | 'effect' | 'objective' | 'way';

/** An empty key is an empty list, and a lone word is a list of one. */
export function list<Item extends z.ZodType>(item: Item, most = 1000): z.ZodType<z.output<Item>[]> {
  return items(item, most).default([]);
}

/** As `list`, for a key whose absence means something. */
export function items<Item extends z.ZodType>(item: Item, most: number): z.ZodType<z.output<Item>[]> {
  const tooLong = `has more than ${most} entries, which is the limit; remove some`;
  const entries = z.array(item, expecting('a list, with "- " before each entry')).max(most, tooLong);
  const asList = (value: unknown, context: z.RefinementCtx): unknown => {
    // The array's own check would come only after a complaint about each entry.
    if (Array.isArray(value) && value.length > most)
      context.addIssue({ code: 'too_big', origin: 'array', maximum: most, message: tooLong, continue: false });
    return typeof value === 'string' ? [value] : (value ?? []);
  };
  return z.preprocess(asList, entries);
}

/** Keys and values. The message about unknown keys has one line for each, up to the limit on problems. */
export function record<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const known = Object.keys(shape);
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys
            .slice(0, LIMITS.problems)
            .map((key) => `is not known here; ${mendForKey(key, issue.input?.[key], known)}`)
            .join('\n')
        : expecting(`keys and values, such as "${known[0]}: …"`).error(issue),
  }) as z.ZodObject<Shape, z.core.$strict>;
}

/** Between braces, whatever follows a comma in a text is read as a key with no value. */
function mendForKey(key: string, value: unknown, known: readonly string[]): string {
  const mend = suggestion(key, known);
  return value === null && !nearest(key, known) ? `put text that has a comma in quotes, or ${mend}` : mend;
}

/** A number and its digits are the same seed. Without one, each call gets its own. */
export const seedField: z.ZodType<string> = z
  .union([z.string(), z.number()], expecting('a word or a number'))
  .transform(String)
  .default(freshSeed);

/** Keys and values in a command, which a rule set's schema checks later. */
export const draftField: z.ZodType<Record<string, unknown>> = z
  .record(z.string(), z.unknown())
  .refine((draft) => nestsWithin(draft, LIMITS.nesting), `is nested past the limit of ${LIMITS.nesting} levels`);

function nestsWithin(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((inner) => nestsWithin(inner, levels - 1));
}

/** A short piece of text in a command. */
export const word = z.string(expecting('text')).max(400);
