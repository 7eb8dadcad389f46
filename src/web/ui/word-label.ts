import { titled } from '../../model/words.js';

const SHORT_WORDS = ['no', 'on', 'up'];

/** How a word from a file reads on screen. Two letters are an abbreviation, and a die stays as it is written. */
export function wordLabel(word: string): string {
  if (/^[a-z]{2}$/.test(word) && !SHORT_WORDS.includes(word)) return word.toUpperCase();
  return /^[a-z][a-z-]*$/.test(word) ? titled(word) : word;
}
