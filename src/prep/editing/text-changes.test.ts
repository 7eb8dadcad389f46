import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesBetween } from './text-changes.js';

test('the changes make the one text of the other', () => {
  const text = fc
    .array(fc.constantFrom('a', 'b', 'Vault', '3', ' ', '\n', ': ', '🗝', '🔑'))
    .map((bits) => bits.join(''));
  const apply = (whole, { from, to, insert }) => whole.slice(0, from) + insert + whole.slice(to);
  fc.assert(
    fc.property(text, text, (before, after) => changesBetween(before, after).reduceRight(apply, before) === after),
    { seed: 1, numRuns: 500 },
  );
});

test('what stands between two changes is left alone, even where its lines are wrapped anew', () => {
  expect(
    changesBetween('title: Shop\nhook: Get in\nand out\nrating: 1', 'title: Lab\nhook: Get in and out\nrating: 2'),
  ).toEqual([
    { from: 7, to: 11, insert: 'Lab' },
    { from: 24, to: 25, insert: ' ' },
    { from: 41, to: 42, insert: '2' },
  ]);
});
