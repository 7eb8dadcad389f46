import { expect, test } from 'vitest';
import { act, browsed, inside, outside, passes, versus } from './testing/runs.js';

/** Ada keeps going, and this is her last pass of a turn in a run that ends after turn 18. */
function atTurn(round, setUp) {
  const run = setUp({ deadline: 18, host: { baseTimes: { browse: 6 } } });
  run.state.round = round;
  run.hacker.preferences.pace = 'keep-going';
  return passes(run, 'ada');
}

const initiatives = (turns) => Array(turns).fill(1);
const lateBrowse = () => act(atTurn(15, inside), 'browse', 'lab', versus(1, 5), initiatives(1));

test('a task that would end after the deadline is not waited out, and abandoning it is suggested', () => {
  const run = lateBrowse();
  expect(run.said).toContain('Browsing Lab will take 6 turns, which is too long: time runs out after turn 18.');
  expect([run.state.round, run.debrief]).toEqual([16, undefined]);
  expect(run.offered('abandon', 'browse/lab')).toMatchObject({ group: { label: 'Right now' } });
  expect(run.offered('wait').warning).toBe('Time runs out after turn 18, before this can be of use.');
  expect(run.advice('ada')).toEqual({ action: 'abandon', target: 'browse/lab' });
});

test('a Browse is waited out only if a turn is left afterwards', () => {
  expect(act(atTurn(12, inside), 'browse', 'lab', versus(1, 5), initiatives(6)).state.round).toBe(18);
  expect(act(atTurn(13, inside), 'browse', 'lab', versus(1, 5), initiatives(1)).state.round).toBe(14);
});

test('a player who waits anyway is asked again in the last turn, and can let that pass too', () => {
  const run = act(lateBrowse(), 'wait', undefined, initiatives(2));
  expect([run.state.round, run.debrief]).toEqual([18, undefined]);
  expect(act(run, 'wait').debrief.reason).toBe('Time ran out after turn 18.');
});

test('a download that finishes the job in the last turn is waited out', () => {
  const run = act(atTurn(16, browsed), 'download', 'plans', versus(1, 5), initiatives(3));
  expect([run.state.round, run.state.done, run.debrief]).toEqual([19, [0], undefined]);
});

test('once the job is done, the deadline stops nothing', () => {
  const run = atTurn(15, inside);
  run.state.done.push(0);
  expect(act(run, 'browse', 'lab', versus(1, 5), initiatives(6)).state.round).toBe(21);
});

test('repeating Deception stops as the last turn begins', () => {
  const run = act(atTurn(17, outside), 'deception', 'lab', versus(1, 6), initiatives(1));
  expect([run.state.round, run.hacker.order]).toEqual([18, undefined]);
});
