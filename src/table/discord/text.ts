import { plain } from '../log-markdown.js';

/** Escaping at most doubles a text, so this many characters fit in a message with room for a heading and notes. */
const PIECE = 750;

const LONGEST_PASSAGE = 2 * PIECE + 10;

/** Anyone's text, in escaped pieces. It is cut before it is escaped, so no cut parts a mark from its backslash. */
export function piecesOf(text = '', most = PIECE): string[] {
  // Whole words if they fit, and else whole characters. Half of a surrogate pair is no character.
  const piece = new RegExp(`\\S.{0,${most - 1}}(?=\\s|$)|\\S.{${most - 1}}`, 'gsu');
  return (text.replace(/\p{Cs}/gu, '').match(piece) ?? []).map(plain).filter(Boolean);
}

/** The parts in order, with neighbours joined for as long as they make one passage. */
export function joined(parts: readonly string[], separator: string): string[] {
  const texts: string[] = [];
  for (const part of parts) {
    const longer = `${texts.at(-1)}${separator}${part}`;
    if (texts.length > 0 && longer.length <= LONGEST_PASSAGE) texts[texts.length - 1] = longer;
    else texts.push(part);
  }
  return texts;
}

/** The first few words, escaped. */
export function gistOf(text: string): string {
  const [start = '', more] = piecesOf(text, 60);
  return more ? `${start}…` : start;
}
