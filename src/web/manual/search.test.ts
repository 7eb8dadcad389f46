import { expect, test } from 'vitest';
import { readManual } from '../../../build/manual/manual.js';
import { writePage } from '../../../build/manual/page.js';
import { manualLink } from './address.js';
import { searchOf } from './search.js';

const search = searchOf(readManual('.').pages.flatMap(({ passages }) => passages));
const linksFor = (query) => search(query).map(({ passage }) => manualLink(passage.place));
const searchIn = (markdown) => searchOf(writePage('dice', 'docs/dice.md', `# Dice\n\n${markdown}`).passages);

test.each([
  ['secure logout', 'savage/actions/secure-logout'],
  ['datam', 'savage/actions/datamine'],
  ['skilwire', 'savage/ic-breakers/skillwire'],
  ['palladium fumble', 'palladium/rulings/what-is-a-fumble'],
  ['real dice', 'table/real-dice/'],
])('"%s" first finds %s', (query, place) => {
  expect(linksFor(query)[0]).toContain(`#/manual/${place}`);
});

test('the paragraph that defines a word is among the first three of the many that use it', () => {
  expect(linksFor('dumpshock').slice(0, 3)).toContain('#/manual/shadowrun/combat/dumpshock-is-stun-resisted');
});

test.each(['', '   ', '(.*[', 'zzzzqqqq'])('"%s" finds nothing', (query) => {
  expect(search(query)).toEqual([]);
});

test('a section is found by words from several of its paragraphs, and leads to the one that has most', () => {
  const hits = searchIn('Sixes explode.\n\nOnes fail and fumble.')('explode fail fumble');
  expect(hits.map(({ snippet }) => snippet)).toEqual([['Ones ', 'fail', ' and ', 'fumble', '.']]);
});

test('when no passage has every word, any of the longer words will do', () => {
  const hits = searchIn('Sixes explode.\n\n## Cards\n\nDraw as I do.')('when do I explode?');
  expect(hits.map(({ passage }) => passage.text)).toEqual(['Sixes explode.']);
});

test('initials are found without their dots', () => {
  expect(searchIn('Lose V.D.C. now')('vdc')[0].snippet).toEqual(['Lose ', 'V.D.C.', ' now']);
});

test('a long passage is cut down to whole words around its match', () => {
  const [{ snippet }] = searchIn(`${'before '.repeat(40)}Jokers${' after'.repeat(60)}`)('joker');
  expect(snippet).toEqual([`…${'before '.repeat(7)}`, 'Jokers', `${' after'.repeat(23)}…`]);
});
