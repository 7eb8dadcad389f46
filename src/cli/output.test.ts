import { expect, test } from 'vitest';
import { inert, inertLine, wrapped } from './output.js';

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

test.each(['001b', '000d', '0085', '061c', '200f', '202e', '2067', '2028'])('U+%s is shown as its escape', (code) => {
  expect(inert(`a${String.fromCharCode(Number.parseInt(code, 16))}\tb\n`)).toBe(`a\\u${code}\tb\n`);
});

test('a label stays on one line', () => {
  expect(inertLine('Open\r\nWon:\u2028all')).toBe('Open Won: all');
});
