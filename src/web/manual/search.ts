import { groupBy, maxBy } from 'es-toolkit';
import MiniSearch from 'minisearch';
import type { Passage } from './parts.js';

export interface Hit {
  readonly passage: Passage;
  /** Plain text, in which every second piece is a match. */
  readonly snippet: readonly string[];
}

const MOST_HITS = 30;
const MOST_WORDS = 10;
const SNIPPET = { before: 50, length: 190 };

/** With its dots, so that V.D.C. is one word, and is found without them. */
const WORD = /(?:\p{L}\.){2,}|[\p{L}\p{N}]+/gu;

const termOf = (word: string): string => word.toLowerCase().replaceAll('.', '');

/** Each row of a table is found by itself, and the rest of a section as one. */
export function searchOf(passages: readonly Passage[]): (query: string) => Hit[] {
  const entries = Object.values(
    groupBy(passages, ({ place, row }) => [place.page, place.section, row && place.passage].join('/')),
  );
  const index = new MiniSearch({
    fields: ['name', 'under', 'text'],
    tokenize: (text) => text.match(WORD) ?? [],
    processTerm: termOf,
    searchOptions: {
      combineWith: 'AND',
      boost: { name: 3, under: 0.3 },
      prefix: ({ length }) => length > 1,
      fuzzy: ({ length }) => (length > 3 ? 0.2 : false),
      maxFuzzy: 2,
      weights: { prefix: 0.4, fuzzy: 0.15 },
    },
  });
  index.addAll(
    entries.map((members, id) => {
      const { row, under } = members[0] as Passage;
      return { id, name: row ?? under[1], under: under.join(' '), text: members.map(({ text }) => text).join(' ') };
    }),
  );
  return (query) =>
    index
      .search((query.match(WORD) ?? []).slice(0, MOST_WORDS).join(' '))
      .slice(0, MOST_HITS)
      .map(({ id, terms }) => hitAmong(entries[id] as Passage[], terms));
}

/** At the passage that holds the most of the terms. */
function hitAmong(passages: readonly Passage[], terms: readonly string[]): Hit {
  const matchesIn = ({ text }: Passage): RegExpExecArray[] =>
    [...text.matchAll(WORD)].filter(([word]) => terms.includes(termOf(word)));
  const passage = maxBy(passages, (each) => new Set(matchesIn(each).map(([word]) => termOf(word))).size) as Passage;
  return { passage, snippet: snippetOf(passage.text, matchesIn(passage)) };
}

function snippetOf(text: string, matches: readonly RegExpExecArray[]): string[] {
  const first = matches[0]?.index ?? 0;
  const start = first > SNIPPET.before ? text.lastIndexOf(' ', first - SNIPPET.before) + 1 : 0;
  const space = text.indexOf(' ', start + SNIPPET.length);
  const end = space < 0 ? text.length : space;
  const shown = matches.filter(({ index }) => index < end);
  const cuts = [start, ...shown.flatMap(({ index, 0: word }) => [index, index + word.length])];
  const pieces = cuts.map((cut, place) => text.slice(cut, cuts[place + 1] ?? end));
  if (start > 0) pieces[0] = `…${pieces[0]}`;
  if (end < text.length) pieces[pieces.length - 1] += '…';
  return pieces;
}
