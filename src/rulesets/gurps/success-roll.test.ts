import { expect, test } from 'vitest';
import { half, judge } from './success-roll.js';

test.each([
  ['the margin is the skill less the roll', 12, 9, 3, undefined],
  ['a roll equal to the skill succeeds', 12, 12, 0, undefined],
  ['a 3 is a critical success at any skill', 1, 3, 0, 'success'],
  ['a 4 is a critical success at any skill', -5, 4, 0, 'success'],
  ['a 5 is critical at skill 15', 15, 5, 10, 'success'],
  ['a 5 is not critical at skill 14', 14, 5, 9, undefined],
  ['a 6 is critical at skill 16', 16, 6, 10, 'success'],
  ['a 6 is not critical at skill 15', 15, 6, 9, undefined],
  ['a 7 is never critical', 30, 7, 23, undefined],
  ['a 17 fails at any skill', 25, 17, -1, undefined],
  ['a 17 is not critical at skill 16', 16, 17, -1, undefined],
  ['a 17 is a critical failure at skill 15', 15, 17, -2, 'failure'],
  ['an 18 is a critical failure at any skill', 25, 18, -1, 'failure'],
  ['10 over the skill is a critical failure', 5, 15, -10, 'failure'],
  ['9 over the skill is not', 5, 14, -9, undefined],
])('%s', (_, skill, roll, margin, critical) => {
  expect(judge(skill, roll)).toEqual({ margin, critical });
});

test('halves round down, to a minimum of 1', () => {
  expect([0, 1, 2, 5, 6].map(half)).toEqual([1, 1, 1, 2, 3]);
});
