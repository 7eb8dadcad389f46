import { expect, test } from 'vitest';
import { against, alerted, effects, FAIL, inside, slice, status, viFails, wait } from './testing/runs.js';

const office = (points) => inside({ at: 'Office', points });
const search = (run) => against(run, 'search office');

test('Ident Spoofing is against two Difficulty dice, whatever the points', () => {
  expect(against(office(7), 'spoof')).toBe('PP');
});

test('each net success hides one point', () => {
  expect(['s', 'ss', 'ss ss'].map((good) => search(slice(office(3), 'spoof', { good })))).toEqual([
    'RRP',
    'RPP',
    'PPP',
  ]);
});

test("it lasts through the slicer's next turn, and then the points are back", () => {
  const run = slice(office(1), 'spoof');
  expect([search(run), search(wait(run))]).toEqual(['PPP', 'RPP']);
});

test.each([
  ['0', 5],
  ['1', 3],
])('it asks before it spends advantage: %s more rounds leave %i of 5', (rounds, spare) => {
  const run = office(1);
  run.hacker.preferences.advantage = 'ask';
  slice(run, 'spoof', { good: 'sa aa aa', choices: [rounds] });
  expect([run.hacker.spare, run.state.spoof.until]).toEqual([spare, run.state.round + Number(rounds)]);
});

test('each 2 advantage buy a round, and an odd one is left to spend', () => {
  const run = slice(office(1), 'spoof', { good: 'sa aa aa', choices: ['2'] });
  expect([run.hacker.spare, run.said[0]]).toEqual([1, 'Ada spends 4 advantage on 2 more rounds of the spoof.']);
  expect([search(wait(run)), search(wait(run)), search(wait(run))]).toEqual(['PPP', 'PPP', 'RPP']);
});

test("it lowers the alert and the VI's upgrades", () => {
  const run = slice(alerted(3), 'spoof', { good: 'ss', vi: viFails(1) });
  expect([effects(run)[0], run.modifiers(1)]).toEqual(['White Alert', { 'Intrusion: upgrades': 1 }]);
});

test('a second spoof replaces the first', () => {
  expect(search(slice(slice(office(3), 'spoof', { good: 'ss aa', choices: ['1'] }), 'spoof'))).toBe('RRP');
});

test('it can itself add points', () => {
  expect([FAIL, { bad: 'tt' }].map((throws) => slice(office(1), 'spoof', throws).state.points)).toEqual([2, 2]);
});

test('it undoes no progress toward locating', () => {
  const run = alerted(1);
  run.hacker.trace = 2;
  expect(slice(run, 'spoof').hacker.trace).toBe(2);
});

test('made ahead of time, it hides the points that come while it lasts', () => {
  const run = slice(alerted(0), 'spoof', { good: 's aa', choices: ['1'] });
  slice(run, 'seize barracks');
  expect([run.state.points, effects(run), status(run, 'seize @vi')]).toEqual([1, ['Spoof'], 'absent']);
});
