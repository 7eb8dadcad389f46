import { expect, test } from 'vitest';
import { after, back, doTask, report, scenarioOf, sheetOf } from '../testing/campaigns.js';
import { ADA, BOW, outside, SWORD, sheet } from './testing/runs.js';

const names = (programs) => programs.map(({ name }) => name);

/** Ada's programs take 84 of her deck's 100. */
function between(files = [], leave = undefined) {
  const hackers = [{ ...ADA, deck: { storage: 100 } }];
  return after(scenarioOf('palladium', { nodes: [{ name: 'Board', files }], hackers }), leave);
}

const buy = (run, kind) => doTask(run, kind, { dice: '2', sides: '6', name: 'Spare', way: 'buy' });

test.each([
  [{ kind: 'melee', damage: '4d6' }, 24],
  [{ kind: 'ranged', damage: '4d6' }, 48],
  [{ kind: 'decryption', percent: 15 }, 15],
  [{ kind: 'stealth', percent: 60 }, 60],
  [{ kind: 'ghosthack' }, 50],
  [{ kind: 'miscellaneous' }, 10],
])("%j takes %i of a stock deck's 300", (program, size) => {
  expect(sheet(outside({ hacker: { programs: [program] } })).Storage).toBe(`${size} of 300`);
});

test('a melee weapon fits where a ranged one of the same damage goes on the shelf', () => {
  expect(names(sheetOf(buy(between(), 'melee')).programs)).toContain('Spare');
  const shelved = buy(between(), 'ranged');
  expect(names(sheetOf(shelved).shelf)).toEqual(['Spare']);
  expect(report(shelved).at(-1)).toContain('The deck has no room');
});

test('a program on the shelf cannot be loaded in a run', () => {
  const run = outside({ hacker: { programs: [{ ...SWORD, loaded: false }], shelf: [BOW] } });
  expect(['sword', 'bow'].map((id) => run.offered('load', id) !== undefined)).toEqual([true, false]);
});

test('it goes on the deck once another has made room', () => {
  const run = buy(between(), 'ranged');
  expect(() => doTask(run, 'carry', { program: 'spare' })).toThrow('uses 84 of 100');
  const swapped = doTask(doTask(run, 'shelve', { program: 'bow' }), 'carry', { program: 'spare' });
  const { programs, shelf } = back(swapped).scenario.hackers[0];
  expect([names(programs), names(shelf)]).toEqual([['Spare', 'Decryption', 'Stealth', 'Sword'], ['Bow']]);
});

test('a program found in a run goes on the shelf if the deck is full', () => {
  const files = [{ name: 'Gift', program: { name: 'Cannon', kind: 'ranged', damage: '9d6' } }];
  expect(names(sheetOf(between(files, (now) => now.known.read.push('gift'))).shelf)).toEqual(['Cannon']);
});
