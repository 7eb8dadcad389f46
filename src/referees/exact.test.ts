import { expect, test } from 'vitest';
import { plainDie } from '../dice/distribution.js';
import { fractionText } from '../dice/fraction.js';
import { d6Against, RETRY_OR_STOP } from '../run/testing/toy.js';
import { exactOdds } from './exact.js';

const ASK = { label: 'Test' };

function odds(check) {
  return Object.fromEntries([...exactOdds(check)].map(([outcome, chance]) => [outcome, fractionText(chance)]));
}

test('a check with no roll is certain', () => {
  expect(odds(() => 'done')).toEqual({ done: '1/1' });
});

test('a roll that is made only after a miss counts only on those paths', () => {
  const withRetry = (referee) => (referee.roll(ASK, d6Against(5)) === 'hit' ? 'hit' : referee.roll(ASK, d6Against(5)));
  expect(odds(withRetry)).toEqual({ hit: '5/9', miss: '4/9' });
});

test('one roll can decide the dice of the next', () => {
  const die = (sides) => ({ distribution: () => plainDie(sides) });
  const nested = (referee) => referee.roll(ASK, die(referee.roll(ASK, die(3))));
  expect(odds(nested)).toEqual({ 1: '11/18', 2: '5/18', 3: '1/9' });
});

test('it branches on results, never on faces', () => {
  let paths = 0;
  exactOdds((referee) => {
    paths++;
    return [1, 2, 3].map(() => referee.roll(ASK, d6Against(4))).join();
  });
  expect(paths).toBe(8);
});

test('a result with no weight is not a possible outcome', () => {
  const loaded = { distribution: () => new Map(Object.entries({ miss: 0n, hit: 6n })) };
  expect(odds((referee) => referee.roll(ASK, loaded))).toEqual({ hit: '1/1' });
});

test('a check that asks a question has no odds', () => {
  expect(() => exactOdds((referee) => referee.choose({ label: 'Again?' }, RETRY_OR_STOP))).toThrow('asked "Again?"');
});
