import { clamp, range, sumBy } from 'es-toolkit';
import type { Size } from './wires.js';

// These numbers match the least card in map.css.
const LINE = 14;
const PADDING = { across: 14, down: 10 };
const CAPITAL = 8.6;
const LETTERS = [
  [/[ijlI .,']/, 3.4],
  [/[frt]/, 4.8],
  [/[mwMW]/, 11],
  [/[a-z]/, 7.3],
] as const;

/** A card that holds only a name, broken over two lines where that makes it narrowest. */
export function nameSize({ name }: { readonly name: string }): Size {
  const words = name.split(' ');
  const widths = range(words.length).map((cut) =>
    Math.max(widthOf(words.slice(0, cut).join(' ')), widthOf(words.slice(cut).join(' '))),
  );
  return { width: clamp(Math.ceil(Math.min(...widths)) + PADDING.across, 48, 112), height: 2 * LINE + PADDING.down };
}

function widthOf(text: string): number {
  return sumBy([...text], (letter) => LETTERS.find(([letters]) => letters.test(letter))?.[1] ?? CAPITAL);
}
