import { expect, test } from 'vitest';
import { ADA, Job, LINNET, load, PASS, ROOK } from './testing/job.js';

const tasks = [{ name: 'Lift', at: 'Hall' }];
const isDone = (job) => job.view('crew').objectives.map(({ done }) => done);

test('"reach" takes every crew member, and counts only with what it needs', () => {
  const job = new Job({ tasks, objectives: [{ do: 'reach', target: 'Street', needs: { done: 'Lift' } }] });
  job.do(ROOK, 'go', 'hall').pass().do(ROOK, 'task', 'lift').pass();
  expect(isDone(job)).toEqual([false]);
  expect(isDone(job.do(ROOK, 'go', 'street'))).toEqual([true]);
});

test('an either-or objective is done by either way', () => {
  const any = [
    { do: 'finish', target: 'Lift' },
    { do: 'breach', target: 'Front' },
  ];
  const job = () => new Job({ tasks, objectives: [{ any, text: 'Get it' }] });
  expect(isDone(job().do(ADA, 'breach', 'front', PASS))).toEqual([true]);
  expect(isDone(job().do(ROOK, 'go', 'hall').pass().do(ROOK, 'task', 'lift'))).toEqual([true]);
});

test("a hacker's deed counts once what its objective needs holds", () => {
  const job = new Job({ objectives: [{ do: 'breach', target: 'Front', needs: { reached: 'Hall' } }] });
  expect(isDone(job.do(ADA, 'breach', 'front', PASS))).toEqual([false]);
  expect(isDone(job.do(ROOK, 'go', 'hall'))).toEqual([true]);
});

test('the run and its clocks go on after the hackers have left, until the crew is done', () => {
  const clocks = [{ name: 'Fuse', ticks: 'round' }];
  const job = new Job({ tasks, clocks, objectives: [{ do: 'finish', target: 'Lift' }] }).do(ADA, 'leave');
  job.do(ROOK, 'go', 'hall').pass(2);
  expect([job.debrief, job.heist.clocks[0].filled]).toEqual([undefined, 2]);
  expect(job.do(ROOK, 'task', 'lift').debrief.won).toBe(true);
});

test('a clock with "needs" ticks by the round only while that holds, and says so only then', () => {
  const job = new Job({ clocks: [{ name: 'Dogs', ticks: 'round', needs: { reached: 'Hall' } }] }).pass(2);
  expect(job.view('crew').heist.clocks).toMatchObject([{ filled: 0, ticksByRound: false }]);
  job.do(ROOK, 'go', 'hall').pass(2);
  expect(job.view('crew').heist.clocks).toMatchObject([{ filled: 2, ticksByRound: true }]);
});

test.each([
  [{ ticks: 'round', needs: { done: 'Lyft' } }, 'no task is called'],
  [{ ticks: 'round', needs: { alert: 'blue' } }, 'this game has no stages of alert'],
])('a clock with %j is refused', (clock, fault) => {
  expect(() => load({ tasks, clocks: [{ name: 'Dogs', ...clock }] })).toThrow(fault);
});

test('a clock that has "needs" and never ticks by itself is warned of', () => {
  expect(load({ clocks: [{ name: 'Dogs', needs: { alarm: true } }] }).warnings.join()).toContain('ticks: round');
});

test('a crew with nothing left to do does not keep a run open', () => {
  expect(new Job({ objectives: [{ do: 'download', target: 'Rota' }] }).do(ADA, 'leave').debrief.won).toBe(false);
});

test('with the hackers out, the whole crew can call the job off', () => {
  const job = new Job({ tasks, objectives: [{ do: 'finish', target: 'Lift' }] }).do(ADA, 'leave');
  expect(job.do(ROOK, 'call-off').pass().do(LINNET, 'call-off').debrief).toBeUndefined();
  expect(job.do(ROOK, 'call-off').debrief).toMatchObject({
    won: false,
    reason: 'The crew called the job off, with “Lift” still undone.',
  });
});

test('the deadline ends the run for the crew too', () => {
  const job = new Job({ tasks, deadline: 2, objectives: [{ do: 'finish', target: 'Lift' }] }).do(ADA, 'leave');
  expect(job.pass(2).debrief.reason).toBe('Time ran out after round 2, with “Lift” still undone.');
});
