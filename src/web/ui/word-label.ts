import { titled } from '../../model/words.js';

/** How a word from a file reads on screen. Two letters are an abbreviation, and a die stays as it is written. */
export function wordLabel(word: string): string {
  if (/^[a-z]{2}$/.test(word) && word !== 'no') return word.toUpperCase();
  return /^[a-z][a-z-]*$/.test(word) ? titled(word) : word;
}
