import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { freshSeed, Random } from './random.js';

/** With 35 degrees of freedom, fair dice pass this 999 times in 1,000. */
const CHI_SQUARED_LIMIT = 66.6;

function rolls(random, count) {
  return Array.from({ length: count }, () => random.upTo(6));
}

function chiSquared(pairs) {
  const counts = Array(36).fill(0);
  for (const [a, b] of pairs) counts[(a - 1) * 6 + (b - 1)]++;
  const expected = pairs.length / 36;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

test('a seed rolls the same dice on every machine and in every release', () => {
  expect(rolls(Random.seeded('paydata'), 12).join(' ')).toMatchInlineSnapshot(`"6 2 3 6 5 1 6 5 3 6 3 5"`);
});

test('a generator goes on from its saved state as if it had never stopped', () => {
  const random = Random.seeded('save');
  rolls(random, 5);
  const restored = new Random(JSON.parse(JSON.stringify(random.state)));
  expect(rolls(restored, 20)).toEqual(rolls(random, 20));
});

test('rolling does not change a state that was taken earlier', () => {
  const { state } = Random.seeded('kept');
  rolls(new Random(state), 5);
  expect(state).toEqual(Random.seeded('kept').state);
});

test('successive dice are fair and unrelated', () => {
  const random = Random.seeded('fair');
  expect(chiSquared(Array.from({ length: 7200 }, () => rolls(random, 2)))).toBeLessThan(CHI_SQUARED_LIMIT);
});

test.each(['', 'forecast/'])('the first dice of neighboring seeds, "%s1" and so on, are unrelated', (prefix) => {
  const first = (index) => Random.seeded(`${prefix}${index}`).upTo(6);
  const pairs = Array.from({ length: 7200 }, (_, index) => [first(2 * index), first(2 * index + 1)]);
  expect(chiSquared(pairs)).toBeLessThan(CHI_SQUARED_LIMIT);
});

test('the empty seed rolls every face', () => {
  expect(new Set(rolls(Random.seeded(''), 60)).size).toBe(6);
});

test('fresh seeds differ', () => {
  expect(new Set(Array.from({ length: 100 }, freshSeed)).size).toBe(100);
});

test.each([1, 2, 6, 100, 1_500_000_000])(
  "a die of %i sides shows what pure-rand's own would, rerolls included",
  (sides) => {
    const random = Random.seeded('uniform');
    const peer = xoroshiro128plusFromState(random.state);
    const throws = (roll) => Array.from({ length: 500 }, roll);
    expect(throws(() => random.upTo(sides))).toEqual(throws(() => uniformInt(peer, 1, sides)));
  },
);
