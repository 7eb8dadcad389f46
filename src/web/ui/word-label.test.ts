import { expect, test } from 'vitest';
import { wordLabel } from './word-label.js';

test.each([
  ['black-hammer', 'Black hammer'],
  ['vr', 'VR'],
  ['on', 'On'],
  ['private-ltg', 'Private LTG'],
  ['spy', 'Spy'],
  ['d8', 'd8'],
])('%s reads as %s', (word, label) => {
  expect(wordLabel(word)).toBe(label);
});
