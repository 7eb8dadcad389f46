import { expect, test } from 'vitest';
import { estimate, meanOf, percentileOf } from './statistics.js';
import { count } from './tally.js';

test("the interval is Wilson's, at 95%", () => {
  expect(estimate(50, 100)).toEqual({
    probability: 0.5,
    low: expect.closeTo(0.4038, 4),
    high: expect.closeTo(0.5962, 4),
  });
});

test('a thing that never or always happened still has an interval', () => {
  expect(estimate(0, 10)).toEqual({ probability: 0, low: 0, high: expect.closeTo(0.2775, 4) });
  expect(estimate(10, 10)).toEqual({ probability: 1, low: expect.closeTo(0.7225, 4), high: 1 });
});

test.each([
  [[7], 7, 7],
  [[10, 2, 9], 7, 9],
  [[100, 2, 2, 5], 27.25, 3.5],
])('%j has a mean of %d and a median of %d', (values, mean, median) => {
  const counts = new Map();
  for (const value of values) count(counts, value);
  expect([meanOf(counts), percentileOf(counts, 50)]).toEqual([mean, median]);
});
