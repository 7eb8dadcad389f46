import { expect, test } from 'vitest';
import { combine, explodingDie, mapResults, plainDie, sumOf, tally, totalWeight } from './distribution.js';
import { fraction } from './fraction.js';

function chances(distribution) {
  const total = totalWeight(distribution);
  return new Map([...distribution].map(([result, weight]) => [result, fraction(weight, total)]));
}

/** Every way that `count` dice can fall. */
function sequences(sides, count) {
  if (count === 0) return [[]];
  return sequences(sides, count - 1).flatMap((rest) => Array.from({ length: sides }, (_, face) => [face + 1, ...rest]));
}

function explodedTotal(sides, [face = 0, ...rest]) {
  return face === sides ? face + explodedTotal(sides, rest) : face;
}

test.each([2, 4, 6, 8, 10, 12])('an exploding d%i agrees with brute force at every cap up to three throws', (sides) => {
  const totals = sequences(sides, 3).map((throws) => explodedTotal(sides, throws));
  for (let cap = -1; cap <= 3 * sides; cap++) {
    const counted = tally(totals.map((total) => [Math.min(total, cap), 1n]));
    expect(chances(explodingDie(sides, cap)), `cap ${cap}`).toEqual(chances(counted));
  }
});

test('a far tail is exact', () => {
  expect(chances(explodingDie(4, 401)).get(401)).toEqual({ top: 1n, bottom: 4n ** 100n });
});

test('a sum of dice agrees with brute force, with totals past the cap counted as the cap', () => {
  const counted = tally(sequences(6, 3).map(([a, b, c]) => [Math.min(a + b + c, 15), 1n]));
  expect(sumOf([plainDie(6), plainDie(6), plainDie(6)], 15)).toEqual(counted);
});

test('a sum may be negative, and leaves out the totals that no throw gives', () => {
  const die = new Map([
    [2, 1n],
    [-1, 2n],
  ]);
  expect([...sumOf([die, die])]).toEqual([
    [-2, 4n],
    [1, 4n],
    [4, 1n],
  ]);
});

test('no dice certainly sum to 0', () => {
  expect([...sumOf([])]).toEqual([[0, 1n]]);
});

test('the higher of two dice is weighted by every pair that gives it', () => {
  const higher = combine(plainDie(3), plainDie(2), Math.max);
  expect(Object.fromEntries(higher)).toEqual({ 1: 1n, 2: 3n, 3: 2n });
});

test('results that read the same are merged', () => {
  const hits = mapResults(plainDie(6), (face) => (face >= 5 ? 'hit' : 'miss'));
  expect(Object.fromEntries(hits)).toEqual({ hit: 2n, miss: 4n });
});
