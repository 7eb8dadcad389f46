import { expect, test } from 'vitest';
import { ADA, Job, LINNET, PASS, ROOK } from './testing/job.js';

const reason = (job) => job.view('gm').tools.unwinnable;
const REACH_HALL = { do: 'reach', target: 'Hall' };
const barred = (difficulty) => [{ name: 'Street' }, { name: 'Hall', from: ['Street'], barredBy: 'Door', difficulty }];

test('the GM alone is told when the last hacker leaves their part undone, and an undo takes it back', () => {
  const job = new Job({ objectives: [{ do: 'download', target: 'Rota', text: 'Get the rota' }, REACH_HALL] });
  expect(reason(job)).toBeUndefined();
  job.do(ADA, 'leave');
  expect(reason(job)).toBe('“Get the rota” cannot be done: no hacker is left inside.');
  for (const seat of [ADA, ROOK, 'crew'])
    expect(JSON.stringify([job.view(seat), job.log(seat)])).not.toContain('cannot be done');
  job.undo();
  expect(reason(job)).toBeUndefined();
});

test('a crew left alone is lost behind a door that only a hacker opens, and not behind one that it can force', () => {
  const left = (difficulty) => new Job({ objectives: [REACH_HALL], places: barred(difficulty) }).do(ADA, 'leave');
  expect(reason(left('impossible'))).toContain('no hacker is left inside');
  expect(reason(left('very-hard'))).toBeUndefined();
});

test('a door that the hacker opened before leaving is no obstacle', () => {
  const job = new Job({ objectives: [REACH_HALL], places: barred('impossible') });
  job.do(ADA, 'breach', 'front', PASS).pass().do(ADA, 'operate', 'door', PASS).pass();
  job.do(ADA, 'secure-logout', undefined, PASS).pass().do(ADA, 'leave');
  expect([job.debrief, reason(job)]).toEqual([undefined, undefined]);
});

test('time is too short only once the whole crew together could not do it', () => {
  const tasks = [{ name: 'Drill', at: 'Hall', rounds: 4 }];
  const start = () => new Job({ deadline: 3, tasks, objectives: [{ do: 'finish', target: 'Drill' }] });
  expect(reason(start())).toBeUndefined();
  expect(reason(start().do(ROOK, 'go', 'hall').do(LINNET, 'go', 'hall').pass())).toBeUndefined();
  expect(reason(start().pass())).toContain('it takes the crew at least 3 rounds, with 2 rounds left');
});

test('nothing is certain in a scenario that has a winning ending of its own', () => {
  const tasks = [{ name: 'Bribe', success: [{ end: 'won' }] }];
  const job = new Job({ tasks, objectives: [{ do: 'download', target: 'Rota' }, REACH_HALL] }).do(ADA, 'leave');
  expect([job.debrief, reason(job)]).toEqual([undefined, undefined]);
});
