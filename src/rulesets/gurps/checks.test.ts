import { describe, expect, test } from 'vitest';
import { calculate, odds, resolve } from '../../index.js';
import { by, CRITICAL, dice, FUMBLE } from './testing/runs.js';

const outcome = (name, params, faces) => resolve(`gurps.${name}`, params, faces).outcome;
const formula = (name, params) => calculate(`gurps.${name}`, params);
const EVEN = { hacker: 16, system: 16 };

describe('contests', () => {
  test.each([
    ['penetration', EVEN, ['critical-failure', 'recognized', 'public', 'limited', 'full', 'total']],
    ['evasion', EVEN, ['locked-on', 'fixed', 'partial', 'unseen', 'eluded', 'forgotten']],
    ['attack', { attacker: 16, defender: 16 }, ['immune', 'no-effect', 'half', 'normal', 'maximum', 'double']],
  ])('%s has a row for each critical, and for 0 or less, 1 to 2, 3 to 4, and 5 or more', (name, params, rows) => {
    const throws = [FUMBLE, by(-5), by(0), by(1), by(2), by(3), by(4), by(5), by(6), CRITICAL];
    const places = [0, 1, 1, 2, 2, 3, 3, 4, 4, 5];
    expect(throws.map((faces) => outcome(name, params, faces))).toEqual(places.map((place) => rows[place]));
  });

  test('losing by more than 5 reads as losing by 5', () => {
    expect(outcome('penetration', { hacker: 12, system: 26 }, dice(14, 8))).toBe('recognized');
  });

  test('a critical success counts only if it also wins the contest', () => {
    const against = (system) => outcome('penetration', { hacker: 16, system }, dice(4, 10));
    expect([21, 22].map(against)).toEqual(['total', 'recognized']);
  });

  test('a critical failure counts even if it wins the contest', () => {
    expect(outcome('penetration', { hacker: 20, system: 5 }, dice(18, 14))).toBe('critical-failure');
  });

  test("the opponent's criticals count only as margins", () => {
    expect(outcome('penetration', EVEN, dice(16, 18))).toBe('public');
    expect(outcome('penetration', { hacker: 25, system: 14 }, dice(10, 3))).toBe('limited');
  });

  test('a trace has to win by 1, and criticals play no part in it', () => {
    expect([by(-1), by(0)].map((faces) => outcome('trace', EVEN, faces))).toEqual(['traced', 'untraced']);
    expect(outcome('trace', { hacker: 20, system: 5 }, dice(18, 14))).toBe('untraced');
    expect(outcome('trace', { hacker: 10, system: 26 }, dice(3, 10))).toBe('traced');
  });
});

describe('the weekly audit', () => {
  test.each([
    ['limited', 7],
    ['full', 9],
    ['total', 9],
  ])('finds a %s account on a Complexity 7 system on %i or less', (account, most) => {
    const at = (total) => outcome('audit', { complexity: 7, account }, dice(total));
    expect([most, most + 1].map(at)).toEqual(['found', 'safe']);
  });

  test('is a plain comparison, with no automatic results', () => {
    expect(outcome('audit', { complexity: 2, account: 'limited' }, dice(3))).toBe('safe');
    expect(outcome('audit', { complexity: 16, account: 'full' }, dice(18))).toBe('found');
  });

  test('is likelier to succeed on a more secure machine', () => {
    const risk = (complexity) => odds('gurps.audit', { complexity, account: 'limited' })[0].exact;
    expect([5, 10].map(risk)).toEqual(['5/108', '1/2']);
  });

  test('has no account to find in public access', () => {
    expect(() => odds('gurps.audit', { complexity: 7, account: 'public' })).toThrow('account');
  });
});

test.each([
  ['does 1d−2 for each point of Complexity', 'normal', [6, 5, 2], '7'],
  ['does at least 1', 'normal', [1, 1, 1], '1'],
  ['at half effect rounds down', 'half', [6, 5, 2], '3'],
  ['at half effect does at least 1', 'half', [1, 1, 1], '1'],
  ['at maximum does 4 for each point, with no roll', 'maximum', [], '12'],
  ['on a critical success does twice that', 'double', [], '24'],
])('a Zap %s', (_, effect, faces, damage) => {
  expect(outcome('zap', { complexity: 3, effect }, faces)).toBe(damage);
});

describe('formulas', () => {
  test.each([
    ['table', [0, -1, -2, -3, -5, -7, -9, -12, -15, -18, 'useless']],
    ['linear', [0, -1, -2, -3, -4, -5, -6, -7, -8, -9, 'useless']],
    ['off', Array(11).fill(0)],
  ])('obsolescence under "%s", month by month', (obsolescence, penalties) => {
    expect(penalties.map((_, months) => formula('obsolescence', { months, obsolescence }))).toEqual(penalties);
  });

  test("a utility's points double up to Complexity 5, and then rise by 4", () => {
    const points = [1, 2, 3, 4, 5, 6, 7, 8, 15].map((complexity) => formula('utility-points', { complexity }));
    expect(points).toEqual([1, 2, 4, 8, 16, 20, 24, 28, 56]);
  });

  test('initiative is a quarter of IQ and DX together, with its fraction, plus Complexity', () => {
    expect(formula('initiative', { iq: 13, dx: 10, complexity: 5 })).toBe(10.75);
  });

  test('software costs twice the list price', () => {
    const list = [10, 30, 100, 300, 1e3, 3e3, 1e4, 3e4, 1e5, 3e5, 1e6];
    expect(list.map((_, place) => formula('price', { complexity: place + 1 }) / 2)).toEqual(list);
  });

  test.each([0, 16])('no software has Complexity %i', (complexity) => {
    expect(() => formula('price', { complexity })).toThrow('1 to 15');
  });
});
