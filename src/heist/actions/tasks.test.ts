import { expect, test } from 'vitest';
import { ADA, FAIL, Job, LINNET, PASS, ROOK } from '../testing/job.js';

const effects = { success: [{ tell: 'Yes.' }], failure: [{ tell: 'No.' }] };

test('a task is offered where it is, once what it needs holds, until it has succeeded', () => {
  const job = new Job({ tasks: [{ name: 'Tap', at: 'Hall', skill: 'tinker', needs: { round: 3 }, ...effects }] });
  expect(job.do(ROOK, 'go', 'hall').pass().offered(ROOK, 'task', 'tap')).toBeUndefined();
  expect(job.pass().offered(LINNET, 'task', 'tap')).toBeUndefined();
  expect(job.do(ROOK, 'task', 'tap', FAIL).heard('crew').at(-1)).toBe('No.');
  expect(job.pass().do(ROOK, 'task', 'tap', PASS).heard('crew').at(-1)).toBe('Yes.');
  expect(job.pass().offered(ROOK, 'task', 'tap')).toBeUndefined();
});

test.each([
  ['is withdrawn', {}, [], false],
  ['is withdrawn if it brings only words and the alarm', { success: [{ tell: 'Bang.' }, { alarm: 'up' }] }, [], false],
  ['stays if it has a gain of its own', { success: [{ alarm: 'down' }] }, [], true],
  ['stays if a beat asks after it', {}, [{ name: 'Echo', when: { done: 'Drill' }, then: [{ tell: 'Boom.' }] }], true],
])('once an objective is done another way, a task that was a way to it %s', (_, own, beats, stays) => {
  const ways = ['Pick', 'Drill'].map((target) => ({ do: 'finish', target }));
  const job = new Job({
    tasks: [{ name: 'Pick' }, { name: 'Drill', ...own }],
    objectives: [
      { any: ways, text: 'Open the safe' },
      { do: 'reach', target: 'Hall' },
    ],
    beats,
  });
  expect(job.offered(LINNET, 'task', 'drill')).toBeDefined();
  expect(job.do(ROOK, 'task', 'pick').offered(LINNET, 'task', 'drill') !== undefined).toBe(stays);
});

test('a task of several rounds goes on by itself, and is rolled in the last', () => {
  const job = new Job({ tasks: [{ name: 'Drill', skill: 'force', rounds: 3, ...effects }] }, [ROOK]);
  job.do(ROOK, 'task', 'drill').do(ADA, 'wait').do(ADA, 'wait').do(ADA, 'wait');
  expect([job.round, job.view(ROOK).prompt.kind]).toEqual([3, 'dice']);
  job.roll(PASS);
  expect(job.heard('crew')).toContain('Yes.');
});

test("a hacker's task is an action of their own, at its node", () => {
  const job = new Job({ tasks: [{ name: 'Forge a pass', by: 'hacker', at: 'Front', skill: 'hacking', ...effects }] });
  expect(job.offered(ADA, 'task', 'forge-a-pass')).toBeUndefined();
  job.do(ADA, 'breach', 'front', PASS).pass();
  expect(job.offered(ROOK, 'task', 'forge-a-pass')).toBeUndefined();
  expect(job.do(ADA, 'task', 'forge-a-pass', PASS).heard('crew').at(-1)).toBe('Yes.');
  expect(job.view(ADA).awaiting.you).toBe(false);
});

test('a task says what a failure costs once the team has seen one, and never names a secret clock', () => {
  const clocks = [
    { name: 'Patrol', segments: 6 },
    { name: 'Audit', segments: 6, secret: true },
  ];
  const failure = [{ alarm: 'up' }, { tick: 'Patrol', by: 2 }, { tick: 'Audit' }];
  const job = new Job({ clocks, tasks: [{ name: 'Tap', skill: 'tinker', failure }] });
  expect(job.offered(ROOK, 'task', 'tap').risk).toBeUndefined();
  job.do(ROOK, 'task', 'tap', FAIL);
  expect(job.offered(LINNET, 'task', 'tap').risk).toBe('Failure raises the alarm and adds 2 to “Patrol”');
});

test('a long task risks its rounds, unless nothing is rolled', () => {
  const job = new Job({
    tasks: [
      { name: 'Drill', skill: 'force', rounds: 3 },
      { name: 'Pack', rounds: 3 },
    ],
  });
  expect(['drill', 'pack'].map((task) => job.offered(ROOK, 'task', task).risk)).toEqual([
    'Failure wastes 3 rounds',
    undefined,
  ]);
});
