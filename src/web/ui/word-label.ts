import { titled } from '../../model/words.js';

const SHORT_WORDS = ['no', 'on', 'up'];

const WITHOUT_VOWELS = /\b[b-df-hj-np-tv-xz]{3,}\b/gi;

/** How a word from a file reads on screen. Two letters, or none but consonants, are an abbreviation. A die stays as it is. */
export function wordLabel(word: string): string {
  if (/^[a-z]{2}$/.test(word) && !SHORT_WORDS.includes(word)) return word.toUpperCase();
  return /^[a-z][a-z-]*$/.test(word) ? titled(word).replace(WITHOUT_VOWELS, (letters) => letters.toUpperCase()) : word;
}
