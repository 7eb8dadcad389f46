import { InputError } from './input-error.js';

/** The marks that a screen can draw. The first three are good news, and the rest their opposites. */
export type Glyph = 'spark' | 'rise' | 'crown' | 'cross' | 'fall' | 'void';

/** A die whose faces show symbols. A face is written as its symbols' letters, as one symbol's word, or as `-`. */
export interface SymbolDie {
  readonly kind: 'symbols';
  readonly label: string;
  readonly color: string;
  readonly faces: readonly string[];
  readonly legend: Readonly<Record<string, { readonly name: string; readonly glyph: Glyph }>>;
}

const BLANK = '-';

export function symbolsOn({ legend }: SymbolDie, face: string): SymbolDie['legend'][string][] {
  const codes = Object.hasOwn(legend, face) ? [face] : [...face];
  return codes.flatMap((code) => legend[code] ?? []);
}

/** Letter case and the order of the letters make no difference. */
export function checkSymbols(die: SymbolDie, text: string): string {
  const sorted = (face: string): string => [...face].sort().join('');
  const typed = /^(blank|0|[−–—])$/i.test(text) ? BLANK : text.toLowerCase();
  const face = die.faces.find(
    (known) => known === typed || (!Object.hasOwn(die.legend, known) && sorted(known) === sorted(typed)),
  );
  if (face) return face;
  throw new InputError(
    `The ${die.label} die cannot show "${text}". Its faces are: ${[...new Set(die.faces)].join(' ')}.`,
  );
}
