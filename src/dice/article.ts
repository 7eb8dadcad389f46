/** Numbers that are spoken from "eight", "eleven" or "eighteen", and words that open with a vowel's sound. */
const TAKES_AN = /^(8|1[18](\d{3})*(?!\d)|[aeio]|u(?![a-z][aeiou]))/i;

/** Such as `a 6`, `an 8` or `an Agility roll`. */
export function withArticle(words: string | number): string {
  return `${TAKES_AN.test(String(words)) ? 'an' : 'a'} ${words}`;
}
