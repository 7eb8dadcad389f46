import { describe, expect, test } from 'vitest';
import { calculate, odds, resolve } from '../../index.js';

const outcome = (name, params, faces) => resolve(`savage.${name}`, params, faces).outcome;
const exact = (name, params) =>
  Object.fromEntries(odds(`savage.${name}`, params).map(({ outcome, exact }) => [outcome, exact]));

describe('savage.trait', () => {
  test.each([
    [{ die: 8 }, [1, 1], 'critical-failure'],
    [{ die: 8 }, [3, 2], 'failure'],
    [{ die: 'd8', modifier: 1 }, [3, 2], 'success'],
    [{ die: 8, target: 6 }, [9, 2], 'success'],
    [{ die: 8 }, [2, 8], 'raise'],
    [{ die: 8, wild: false }, [1], 'failure'],
  ])('reads %j on %j as %s', (params, faces, expected) => {
    expect(outcome('trait', params, faces)).toBe(expected);
  });

  test('gives a d6 Wild Card the odds that counting by hand does', () => {
    // Each die is under 4 half the time, and reaches 8 with a 6 and then 2 or more: 5/36.
    expect(exact('trait', { die: 6 })).toEqual({
      'critical-failure': '1/36',
      failure: '2/9',
      success: '637/1296',
      raise: '335/1296',
    });
  });

  test('lets a die ace without limit', () => {
    // A d4 reaches 41 with ten 4s in a row, and 45 with eleven.
    expect(exact('trait', { die: 4, wild: false, target: 41 }).raise).toBe(`1/${4 ** 11}`);
  });
});

test("savage.breach is rolled against the Rating's Firewall", () => {
  const at = (face) => outcome('breach', { die: 12, modifier: 1, rating: 3 }, [face, 2]);
  expect([4, 5, 9].map(at)).toEqual(['failure', 'success', 'raise']);
});

test.each([
  [{}, [1, 1], 'located'],
  [{}, [7, 2], 'noticed'],
  [{}, [8, 2], 'clean'],
  [{ modifier: 1 }, [7, 2], 'clean'],
  [{ logoutPenalty: 'rating' }, [7, 2], 'clean'],
  [{ logoutPenalty: 'double-rating' }, [9, 2], 'noticed'],
])('savage.secure-logout at Rating 3 reads %j on %j as %s', (params, faces, expected) => {
  expect(outcome('secure-logout', { die: 12, rating: 3, ...params }, faces)).toBe(expected);
});

test('savage.locate finds a cable exactly or not at all, and wireless by degrees', () => {
  expect(exact('locate', { rating: 2, plug: 'cabled' })).toEqual({ unfound: '1/2', exact: '1/2' });
  // At −2, a d6 has to ace to succeed, and then show 4 or more for the raise.
  expect(exact('locate', { rating: 2, plug: 'wireless' })).toEqual({ unfound: '5/6', area: '1/12', exact: '1/12' });
});

describe('savage.ice-attack', () => {
  const params = { rating: 3, firewall: 4, toughness: 5, armor: 2 };

  test.each([
    [[3, 2], 'miss'],
    [[4, 2, 3, 3], 'unharmed'],
    [[4, 2, 3, 4], 'shaken'],
    [[9, 2, 3, 4, 4], 'wounds-1'],
    [[4, 2, 10, 5], 'wounds-2'],
    [[4, 2, 17, 5], 'wounds-3'],
    [[4, 2, 40, 5], 'wounds-4'],
  ])('reads Fighting and then damage: %j is %s', (faces, expected) => {
    expect(outcome('ice-attack', params, faces)).toBe(expected);
  });

  test('refuses Rating 1, which never attacks', () => {
    expect(() => odds('savage.ice-attack', { ...params, rating: 1 })).toThrow('Rating 1 has no attack');
  });
});

test('savage.task-rounds is 1 + Rating', () => {
  expect([1, 2, 3, 4, 5].map((rating) => calculate('savage.task-rounds', { rating }))).toEqual([2, 3, 4, 5, 6]);
});
