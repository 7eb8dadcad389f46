import { expect, test } from 'vitest';
import { sortFew } from './quick.js';

test('a short list is sorted in place, and ties keep their order', () => {
  const words = ['three', 'two', 'seven', 'a', 'one', 'four'];
  sortFew(words, (a, b) => a.length - b.length);
  expect(words).toEqual(['a', 'two', 'one', 'four', 'three', 'seven']);
});
