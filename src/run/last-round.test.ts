import { expect, test } from 'vitest';
import { Job, ROOK } from '../heist/testing/job.js';
import { logOf } from './history.js';
import { after, toyRun } from './testing/toy.js';

const DAWN = { name: 'Dawn', segments: 3, ticks: 'round' };

function warnings(lines) {
  return lines.filter(({ highlight }) => highlight === 'last-round').map(({ round, text }) => [round, text]);
}

function raceAgainst(clock, unless = {}) {
  return new Job({
    clocks: [clock],
    tasks: [{ name: 'Stall', at: 'Street' }],
    objectives: [{ do: 'reach', target: 'Hall' }],
    beats: [{ name: 'Too late', when: { full: 'Dawn', ...unless }, then: [{ end: 'lost' }] }],
  });
}

test("everyone is told once as the deadline's last round begins", () => {
  const run = after(toyRun({ deadline: 2 }), 'wait', 'wait');
  expect(warnings(logOf(run.history, 'crew'))).toEqual([[2, 'This is the last tick in which the job can be done.']]);
});

test('a job that is done has no last round', () => {
  const run = after(toyRun({ deadline: 2 }), 'crack gate', 6, 'wait', 'wait');
  expect(warnings(logOf(run.history, 'gm'))).toEqual([]);
});

test('a clock that ends the job gives a last round when it is one from full', () => {
  expect(warnings(raceAgainst(DAWN).pass(3).log('crew'))).toEqual([[3, 'This is the last round on the clock “Dawn”.']]);
});

test('a secret clock gives none', () => {
  const job = raceAgainst({ ...DAWN, secret: true }).pass(3);
  expect(warnings(job.log('crew'))).toEqual([]);
});

test('a clock gives one only while its ending still threatens', () => {
  const race = () => raceAgainst(DAWN, { not: { done: 'Stall' } });
  expect(warnings(race().pass(3).log('crew'))).toHaveLength(1);
  expect(warnings(race().do(ROOK, 'task', 'stall').pass(3).log('crew'))).toEqual([]);
});

test('a view shows the last round of a clock only once that has been announced', () => {
  const race = () => raceAgainst(DAWN, { not: { done: 'Stall' } });
  const inRound = (round, job) => job.pass(round - job.round);
  const jobs = [inRound(2, race()), inRound(3, race()), inRound(3, race().do(ROOK, 'task', 'stall'))];
  expect(jobs.map((job) => job.view('crew').clock.isLast)).toEqual([undefined, true, undefined]);
});
