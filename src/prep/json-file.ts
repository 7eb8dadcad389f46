import { attempt } from 'es-toolkit';
import { InputError } from '../dice/input-error.js';
import { LIMITS } from '../model/limits.js';
import { TOO_DEEP } from './nesting.js';

const TOO_MANY = `this holds more than ${LIMITS.jsonCollections / 1e6} million lists and objects, which is the limit`;

/**
 * A file's JSON, or the parser's complaint where the text is not JSON.
 * Throws for JSON that would exhaust the memory while it is parsed, or the stack of whatever walks it afterwards.
 */
export function readJson(text: string, fileName: string): { readonly data?: unknown; readonly complaint?: string } {
  const excess = excessIn(text);
  if (excess) throw new InputError(`${fileName}: ${excess}`);
  const [failure, data] = attempt<unknown, Error>(() => JSON.parse(text));
  return failure ? { complaint: failure.message } : { data };
}

/** Counts brackets in one pass and builds nothing. Text that starts with no bracket holds no collection. */
export function excessIn(text: string): string | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  let depth = 0;
  let collections = 0;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') index = endOfString(text, index);
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') {
      if (++depth > LIMITS.nesting) return TOO_DEEP;
      if (++collections > LIMITS.jsonCollections) return TOO_MANY;
    }
  }
  return undefined;
}

function endOfString(text: string, start: number): number {
  let index = start + 1;
  while (index < text.length && text[index] !== '"') index += text[index] === '\\' ? 2 : 1;
  return index;
}
