import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { Random } from '../dice/random.js';
import { bestOf } from './contest.js';

/** Each option wins on dice of its own, in this many trials of a hundred. */
const trialsOf = (chances, seed) => (option, number) =>
  Random.seeded(`${seed}/${option}/${number}`).upTo(100) <= chances[option];

function picks(chances) {
  const [usual, ...rivals] = chances.keys();
  return range(100).map((seed) => bestOf(usual, rivals, trialsOf(chances, seed)));
}

test('a much better option is nearly always found among many', () => {
  expect(picks([50, ...Array(10).fill(40), 80]).filter((pick) => pick === 11).length).toBeGreaterThanOrEqual(90);
});

test('luck alone seldom unseats the usual option', () => {
  expect(picks([50, ...Array(20).fill(45)]).filter((pick) => pick === 0).length).toBeGreaterThanOrEqual(97);
});

test('no rival is tried while the usual option wins every trial', () => {
  const tried = new Set();
  expect(bestOf('usual', ['rival'], (option) => Boolean(tried.add(option)))).toBe('usual');
  expect([...tried]).toEqual(['usual']);
});
