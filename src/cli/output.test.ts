import { expect, test } from 'vitest';
import { wrapped } from './output.js';

test('lines break between words, and a quotation keeps its bar', () => {
  expect(wrapped('Short.\n\n  | The dog is not to be given noodles, ever.', 28).split('\n')).toEqual([
    'Short.',
    '',
    '  | The dog is not to be',
    '  | given noodles, ever.',
  ]);
});

test('a word longer than the line is cut, and nothing is lost', () => {
  expect(wrapped(`${'x'.repeat(45)} end`, 20).split('\n')).toEqual(['x'.repeat(20), 'x'.repeat(20), 'xxxxx end']);
});
