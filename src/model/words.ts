import { minBy } from 'es-toolkit';
import { distance } from 'fastest-levenshtein';

const PILED_MARKS = /[\p{M}\uFF9E\uFF9F]{100}/u;

/** Unicode's normal forms sort the accents on a letter in quadratic time, and no language piles up a hundred. */
export function canNormalize(text: string): boolean {
  return text.length < 100 || !PILED_MARKS.test(text);
}

/** The form in which names are compared: letter case, spacing and punctuation make no difference. */
export function slug(name: string): string {
  if (/^[a-z0-9]*$/.test(name)) return name;
  const words = (canNormalize(name) ? name.normalize('NFKC') : name).toLowerCase().replace(/['’]/g, '');
  return words.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? '';
}

/** For users' text in a place where a second line could pass for Paydata's own words. */
export function oneLine(text: string): string {
  return text.replace(/[\n\v\f\r\u0085\u2028\u2029]+/g, ' ');
}

/** Enough of a value to know it by in a message. */
export function quoted(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}

/** Somebody's words within a sentence, less a full stop of their own. */
export function inQuotes(words: string): string {
  return `“${words.replace(/(?<!\.)\.$/, '')}”`;
}

/** Somebody's words as the end of a sentence, which gets one closing mark. */
export function endingQuote(words: string): string {
  const quote = inQuotes(words);
  return /[.!?…。！？]”$/.test(quote) ? quote : `${quote}.`;
}

/** Writes a character as JSON and YAML do within double quotes. */
export function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** `net-shield` as `Net shield`. */
export function titled(id: string): string {
  const rest = id.slice(1);
  return id.charAt(0).toUpperCase() + (rest.includes('-') ? rest.replaceAll('-', ' ') : rest);
}

export function titledOptions<Id extends string>(ids: readonly Id[]): { id: Id; label: string }[] {
  return ids.map((id) => ({ id, label: titled(id) }));
}

/** `name`, with a number after it if one of these has it already. */
export function freshName(name: string, taken: readonly { readonly id: string }[]): string {
  let fresh = name;
  for (let number = 2; taken.some(({ id }) => id === slug(fresh)); number++) fresh = `${name} ${number}`;
  return fresh;
}

const AFTER_YOU: Readonly<Record<string, string>> = { is: 'are', was: 'were', has: 'have' };

/** `goes to the Roof` as `go to the Roof`. Only its first word changes, and only if that ends in an s. */
export function secondPerson(predicate: string): string {
  return predicate.replace(
    /^\w+s\b/,
    (verb) => AFTER_YOU[verb] ?? verb.replace(/ies$/, 'ys').replace(/(?<=ss|sh|ch|x|o)es$|s$/, ''),
  );
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** `Lab's`, but `Records'`. */
export function possessive(name: string): string {
  return /[^s]s$/.test(name) ? `${name}'` : `${name}'s`;
}

export function listed(items: readonly string[], last: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/** Never rounds a long shot to 0% or a near thing to 100%. */
export function percent(probability: number, digits = 0): string {
  const step = 10 ** -digits;
  const value = probability * 100;
  if (value > 0 && value < step / 2) return `<${step.toFixed(digits)}%`;
  if (value < 100 && value >= 100 - step / 2) return `>${(100 - step).toFixed(digits)}%`;
  return `${value.toFixed(digits)}%`;
}

/** The candidate that `word` is probably a misspelling of. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const typed = slug(word.slice(0, 100));
  const scored = candidates.map((candidate) => ({ candidate, edits: distance(typed, slug(candidate)) }));
  const best = minBy(scored, ({ edits }) => edits);
  return best && best.edits <= Math.max(2, typed.length / 3) ? best.candidate : undefined;
}

/** The second half of a message about a word that is not among the candidates. */
export function suggestion(word: string, candidates: readonly string[]): string {
  const guess = nearest(word, candidates);
  if (guess) return `did you mean "${guess}"?`;
  if (candidates.length === 0) return 'remove it';
  return `use ${listed(candidates.length > 24 ? [...candidates.slice(0, 24), 'another'] : candidates, 'or')}`;
}
