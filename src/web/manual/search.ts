import { groupBy, sortBy } from 'es-toolkit';
import MiniSearch from 'minisearch';
import type { Passage } from './parts.js';

export interface Hit {
  readonly passage: Passage;
  /** Plain text, in which every second piece is a match. */
  readonly snippet: readonly string[];
}

const MOST_HITS = 30;
const MOST_WORDS = 10;
const OPENING_WORDS = 2;
const SNIPPET = { before: 50, length: 190 };

/** With its dots, so that V.D.C. is one word, and is found without them. */
const WORD = /(?:\p{L}\.){2,}|[\p{L}\p{N}]+/gu;

const isLong = (word: string): boolean => word.length > 3;
const termOf = (word: string): string => word.toLowerCase().replaceAll('.', '');

/** Each row of a table is found by itself, and the rest of a section as one. */
export function searchOf(passages: readonly Passage[]): (query: string) => Hit[] {
  const entries = Object.values(
    groupBy(passages, ({ place, row }) => [place.page, place.section, row && place.passage].join('/')),
  );
  const index = new MiniSearch({
    fields: ['name', 'openings', 'under', 'text'],
    tokenize: (text) => text.match(WORD) ?? [],
    processTerm: termOf,
    searchOptions: {
      combineWith: 'AND',
      boost: { name: 3, openings: 5, under: 0.3 },
      prefix: ({ length }) => length > 1,
      fuzzy: (term) => isLong(term) && 0.2,
      maxFuzzy: 2,
      // Length counts for less than it usually does, or short rows would bury every section.
      bm25: { k: 1.2, b: 0.3, d: 0.5 },
      weights: { prefix: 0.4, fuzzy: 0.15 },
    },
  });
  index.addAll(entries.map((members, id) => ({ id, ...fieldsOf(members) })));
  return (query) => {
    const words = (query.match(WORD) ?? []).slice(0, MOST_WORDS);
    const withAll = index.search(words.join(' '));
    // A whole question seldom has all its words in one place.
    const found = withAll.length > 0 ? withAll : index.search(words.filter(isLong).join(' '), { combineWith: 'OR' });
    return found.slice(0, MOST_HITS).map(({ id, terms }) => hitAmong(entries[id] as Passage[], terms));
  };
}

function fieldsOf(passages: readonly Passage[]): Record<string, string> {
  const { row, under } = passages[0] as Passage;
  const texts = passages.map(({ text }) => text);
  // A passage that begins with a word is usually the one that defines it.
  const openings = texts.map((text) => text.split(' ', OPENING_WORDS).join(' '));
  return {
    name: row ?? under[1],
    openings: row ? '' : openings.join(' '),
    under: under.join(' '),
    text: texts.join(' '),
  };
}

/** At the passage that holds the most of the terms, and of those the one that comes to a term soonest. */
function hitAmong(passages: readonly Passage[], terms: readonly string[]): Hit {
  const scanned = passages.map((passage) => ({
    passage,
    matches: [...passage.text.matchAll(WORD)].filter(([word]) => terms.includes(termOf(word))),
  }));
  const [best] = sortBy(scanned, [
    ({ matches }) => -new Set(matches.map(([word]) => termOf(word))).size,
    ({ matches }) => matches[0]?.index,
  ]);
  const { passage, matches } = best as (typeof scanned)[number];
  return { passage, snippet: snippetOf(passage.text, matches) };
}

function snippetOf(text: string, matches: readonly RegExpExecArray[]): string[] {
  const first = matches[0]?.index ?? 0;
  const start =
    text.length > SNIPPET.length && first > SNIPPET.before ? text.lastIndexOf(' ', first - SNIPPET.before) + 1 : 0;
  const space = text.indexOf(' ', start + SNIPPET.length);
  const end = space < 0 ? text.length : space;
  const shown = matches.filter(({ index }) => index < end);
  const cuts = [start, ...shown.flatMap(({ index, 0: word }) => [index, index + word.length])];
  const pieces = cuts.map((cut, place) => text.slice(cut, cuts[place + 1] ?? end));
  if (start > 0) pieces[0] = `…${pieces[0]}`;
  if (end < text.length) pieces[pieces.length - 1] += '…';
  return pieces;
}
