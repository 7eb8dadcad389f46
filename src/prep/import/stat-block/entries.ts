import type { StatBlockWords, StatList } from '../../../kit/stat-block.js';
import { type Line, linesOf } from './lines.js';
import { labelledName, NAME, type Naming, titleName } from './names.js';
import { withTablesUnfolded } from './tables.js';
import { LONGEST_STAT, type Section, type Vocabulary, vocabularyOf } from './vocabulary.js';
import { unwrapped } from './wrapping.js';

// A stat block, cut into entries. Every word of it is in one, but for the headings that are known.

export type Entry = { readonly words: string } & (
  | { readonly kind: 'stat'; readonly name: string; readonly value: string }
  | { readonly kind: 'listed'; readonly list: StatList; readonly name: string; readonly value: unknown }
  | { readonly kind: 'doubt'; readonly doubt: string }
  | { readonly kind: 'unknown' }
);

const HEADING = /^([^:]{1,60}):\s?/;
/** A comma between digits is a number's own, and so is the full stop of an abbreviation. */
const SEPARATOR = /[()[\]]|[;•·]|(?<!\d),|,(?!\d)|(?<=[\d%)\]]|\p{Ll}{2})\.(?=\s\p{L}|$)|(?<=[\d%)\]]) and /gu;
const VALUE = /(?<=[\s:])d?\d\S{0,12}(?: [([][^()[\]]{0,20}[)\]])?(?=\s)/gi;

const NO_PLAIN_VALUE = 'This is not one plain value.';

export function entriesOf(text: string, words: StatBlockWords): Entry[] {
  const vocabulary = vocabularyOf(words);
  const all = withTablesUnfolded(linesOf(text), vocabulary);
  const [first, ...others] = all.slice(all.findIndex((line) => line.text !== ''));
  if (!first) return [];
  const title = first.doubt || all.some(labelledName) ? undefined : titleName(first, vocabulary);
  const reader = new EntryReader(vocabulary);
  if (title) reader.read(first, title);
  for (const line of unwrapped(title ? others : [first, ...others], vocabulary)) reader.read(line, labelledName(line));
  return reader.entries;
}

function nameEntry({ name, words }: Naming): Entry {
  // Decoding leaves U+FFFD where the bytes were not UTF-8.
  if (name.includes('\uFFFD')) return { kind: 'doubt', doubt: 'This is not UTF-8 text.', words };
  return { kind: 'stat', name: NAME, value: name, words };
}

/** A heading on a line of its own lasts until the next, or until a gap. One in front of a list lasts for that line. */
class EntryReader {
  readonly entries: Entry[] = [];
  readonly #vocabulary: Vocabulary;
  #standing: Section = 'own';
  #isStandingEmpty = false;

  constructor(vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
  }

  read({ text, doubt }: Line, naming: Naming | undefined): void {
    if (text === '') {
      if (!this.#isStandingEmpty) this.#standing = 'own';
      return;
    }
    const heading = !naming && /^[^:,;]*:?$/.test(text) && this.#vocabulary.section(text);
    this.#isStandingEmpty = Boolean(heading);
    if (naming) this.entries.push(nameEntry(naming));
    if (heading) this.#standing = heading;
    else if (doubt) this.entries.push({ kind: 'doubt', doubt, words: text });
    else this.#readPieces(text.slice(naming?.words.length), this.#standing, true);
  }

  #readPieces(text: string, outer: Section, looksInside: boolean): void {
    let section = outer;
    const pieces = piecesOf(text);
    for (const piece of pieces) {
      for (let rest = piece; rest !== ''; ) {
        const heading = this.#headingOf(rest, rest === pieces[0]);
        if (heading) [section, this.#standing] = [heading.section, 'own'];
        const length =
          heading?.length ||
          this.#readStat(rest, section) ||
          this.#readListed(rest, section) ||
          this.#readUnknown(rest, section, looksInside);
        rest = rest.slice(length).trim();
      }
    }
  }

  /** One that is not known ends the section before, if it starts a line. Its words are left to be listed. */
  #headingOf(text: string, startsLine: boolean): { section: Section; length: number } | undefined {
    const [words, title = ''] = HEADING.exec(text) ?? [];
    if (!words) return undefined;
    const section = this.#vocabulary.section(title);
    if (section) return { section, length: words.length };
    return startsLine && !/^[-+(]?d?\d/i.test(text.slice(words.length)) ? { section: 'own', length: 0 } : undefined;
  }

  // Each of these gives the length of what it has read.

  #readStat(text: string, section: Section): number {
    const holdsStats = typeof section === 'string' ? section === 'own' : section.some((list) => list.holdsStats);
    const found = holdsStats && this.#vocabulary.stat(text);
    if (!found) return 0;
    const words = text.slice(0, found.length);
    for (const [name, value] of Object.entries({ [found.stat.labels[0]]: found.value, ...found.others }))
      if (value !== undefined) this.entries.push({ kind: 'stat', name, value, words });
    if (found.doubt) this.entries.push({ kind: 'doubt', doubt: found.doubt, words });
    return found.length;
  }

  #readListed(words: string, section: Section): number {
    if (typeof section === 'string' || words.length > LONGEST_STAT) return 0;
    for (const list of section) {
      const entry = list.entryOf(words);
      if (!entry) continue;
      this.entries.push({ kind: 'listed', list, ...entry, words });
      return words.length;
    }
    return 0;
  }

  #readUnknown(text: string, section: Section, looksInside: boolean): number {
    const words = section === 'own' ? text.slice(0, this.#unknownLength(text)).trim() : text;
    const inner = looksInside ? this.#unmistakableAt(words) : undefined;
    if (inner !== undefined) {
      const [before, after] = [text.slice(0, inner), text.slice(inner)];
      if (before) this.entries.push({ kind: 'unknown', words: before.replace(/\s?[([]?$/, '') });
      this.#readPieces(/[([]$/.test(before) ? withoutLastBracket(after) : after, 'own', false);
      return text.length;
    }
    const label = section === 'own' && this.#vocabulary.label(words);
    const hasNumber = label && /^\P{L}{0,4}d?\d/iu.test(words.slice(label.length));
    this.entries.push(hasNumber ? { kind: 'doubt', doubt: NO_PLAIN_VALUE, words } : { kind: 'unknown', words });
    return words.length;
  }

  /** Up to a stat or a known heading that follows a colon, or another's value with only a space between. */
  #unknownLength(text: string): number {
    const heading = HEADING.exec(text)?.[0].length ?? 0;
    const values = [...text.matchAll(VALUE)].map(({ 0: value, index }) => index + value.length);
    const isFresh = (end: number): boolean => {
      const next = text.slice(end, end + LONGEST_STAT + 1).trimStart();
      return Boolean(this.#vocabulary.stat(next) ?? this.#headingOf(next, false));
    };
    const isOutside = (end: number): boolean => text.lastIndexOf('(', end - 1) <= text.lastIndexOf(')', end - 1);
    const ends = [heading, ...values].filter((end) => end > 0);
    return ends.toSorted((one, other) => one - other).find((end) => isFresh(end) && isOutside(end)) ?? text.length;
  }

  #unmistakableAt(text: string): number | undefined {
    const starts = [...text.matchAll(/(?<![^\s([])\p{L}/gu)].map(({ index }) => index);
    return starts.find((start) => {
      const label = this.#vocabulary.label(text.slice(start));
      return label?.stat.unmistakable && /^\W{1,3}\d/.test(text.slice(start + label.length));
    });
  }
}

function withoutLastBracket(text: string): string {
  return text.replace(/[)\]](?=[^)\]]*$)/, ';');
}

/** Cuts at commas and their like, but not within brackets. */
function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: mark, index } of text.matchAll(SEPARATOR)) {
    if ('(['.includes(mark)) depth++;
    else if (')]'.includes(mark)) depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      pieces.push(text.slice(start, index));
      start = index + mark.length;
    }
  }
  return [...pieces, text.slice(start)].map((piece) => piece.trim().replace(/^and /, ''));
}
