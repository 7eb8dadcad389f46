import { expect, test } from 'vitest';
import { effects, outside } from './testing/runs.js';

function breachWith(bennies, faces, choices, rerolls = 'failures') {
  const run = outside({ hacker: { bennies } });
  run.hacker.preferences.rerolls = rerolls;
  return run.act('breach', { target: 'lab', faces, choices });
}

function datamineWithOne(faces, choices) {
  return breachWith(1, [5, 2], []).act('datamine', { target: 'lab', faces, choices });
}

test('a Wild Card starts with three Bennies, and an Extra with none', () => {
  expect(outside({ hacker: { bennies: undefined } }).hacker.bennies).toBe(3);
  expect(outside({ hacker: { bennies: undefined, wildCard: false } }).hacker.bennies).toBe(0);
});

test('a Benny rerolls both dice of a Trait roll', () => {
  const run = breachWith(3, [2, 3, 1, 5], ['benny']);
  expect(run.said).toContain('Neon is inside Lab.');
  expect(run.hacker.bennies).toBe(2);
});

test('keeping a failure costs no Benny', () => {
  expect(breachWith(3, [2, 3], ['keep']).hacker).toMatchObject({ bennies: 3, sessions: [] });
});

test('one roll can be rerolled until the Bennies run out', () => {
  const run = breachWith(2, [2, 3, 2, 3, 2, 3], ['benny', 'benny']);
  expect(run.hacker).toMatchObject({ bennies: 0, sessions: [] });
});

test('the best total stands when the reroll is worse', () => {
  expect(breachWith(1, [5, 2, 2, 3], ['benny'], 'always').said).toContain('Neon is inside Lab.');
});

test('a Critical Failure cannot be rerolled', () => {
  expect(breachWith(3, [1, 1], []).hacker).toMatchObject({ bennies: 3, sessions: [] });
});

test('a Critical Failure on a reroll replaces even a success, and is final', () => {
  expect(breachWith(3, [5, 2, 1, 1], ['benny'], 'always').hacker).toMatchObject({ bennies: 2, sessions: [] });
});

test('a player who never wants rerolls is not asked', () => {
  expect(breachWith(3, [2, 3], [], 'never').hacker.bennies).toBe(3);
});

test('a failure that a Benny turns into a success does not activate security', () => {
  expect(effects(datamineWithOne([2, 3, 5, 2], ['benny'])).Alarm).toBeUndefined();
});

test('a failure that stands after the reroll does activate security', () => {
  expect(effects(datamineWithOne([2, 3, 3, 2], ['benny'])).Alarm).toBe(true);
});
