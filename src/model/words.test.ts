import { expect, test } from 'vitest';
import { counted, endingQuote, inQuotes, listed, nearest, percent, slug, suggestion, titled } from './words.js';

test('letter case, spacing and punctuation make no difference to a name', () => {
  expect(['Dr. Anand’s  Lab', "dr anand's lab", 'DR_ANANDS_LAB!'].map(slug)).toEqual(Array(3).fill('dr-anands-lab'));
});

test('a name in any script keeps its letters', () => {
  expect(['Café', '金庫 2', 'तिजोरी'].map(slug)).toEqual(['café', '金庫-2', 'तिजोरी']);
});

test.each([
  ['I bribe the porter', '“I bribe the porter”.'],
  ['I bribe the porter.', '“I bribe the porter”.'],
  ['Can I bribe him?', '“Can I bribe him?”'],
  ['I wait...', '“I wait...”'],
])('a sentence that ends by quoting %j has one closing mark', (words, ending) => {
  expect(endingQuote(words)).toBe(ending);
});

test('words quoted within a sentence lose their full stop', () => {
  expect(inQuotes('I ask Dr. Anand.')).toBe('“I ask Dr. Anand”');
});

test('an id reads as words', () => {
  expect(titled('add-to-vci')).toBe('Add to vci');
});

test('only one of a thing is singular', () => {
  expect([counted(0, 'round'), counted(1, 'round'), counted(2, 'die', 'dice')]).toEqual([
    '0 rounds',
    '1 round',
    '2 dice',
  ]);
});

test('a list has a word before its last item', () => {
  expect([listed([]), listed(['a']), listed(['a', 'b']), listed(['a', 'b', 'c'], 'or')]).toEqual([
    '',
    'a',
    'a and b',
    'a, b or c',
  ]);
});

test('a long shot is never 0%, and a near thing never 100%', () => {
  const shown = [0, 0.004, 0.005, 0.264, 0.995, 1].map((probability) => percent(probability));
  expect(shown).toEqual(['0%', '<1%', '1%', '26%', '>99%', '100%']);
  expect([percent(0.0004, 1), percent(0.9996, 1)]).toEqual(['<0.1%', '>99.9%']);
});

test('a slip is matched to the nearest word, and a different word to none', () => {
  expect(['firewal', 'banana'].map((word) => nearest(word, ['files', 'Firewall']))).toEqual(['Firewall', undefined]);
});

test('with no near word, the suggestion lists the choices, up to 24', () => {
  const many = Array.from({ length: 30 }, (_, index) => `n${index + 1}`);
  expect(suggestion('banana', ['up', 'down'])).toBe('use up or down');
  expect(suggestion('banana', many)).toMatch(/n24 or another$/);
  expect(suggestion('banana', [])).toBe('remove it');
});
