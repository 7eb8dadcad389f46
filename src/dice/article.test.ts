import { expect, test } from 'vitest';
import { withArticle } from './article.js';

test.each([
  'a 6',
  'an 8',
  'an 11',
  'a 12',
  'an 18%',
  'an 80',
  'a 110',
  'an 11000',
  'a d8',
  'an Agility roll',
  'a utility',
  'an upload',
])('the article goes by the sound that follows: %s', (phrase) =>
  expect(withArticle(phrase.replace(/^an? /, ''))).toBe(phrase),
);
