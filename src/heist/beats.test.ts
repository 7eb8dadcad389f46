import { expect, test } from 'vitest';
import { ADA, Job, PASS, ROOK } from './testing/job.js';

const times = (job, text) => job.heard('gm').filter((line) => line === text).length;
const news = [{ tell: 'Now.' }];

test.each([
  [{ round: 2 }, (job) => job.pass()],
  [{ entered: 'Front' }, (job) => job.do(ADA, 'breach', 'front', PASS)],
  [{ read: 'Rota' }, (job) => job.do(ADA, 'breach', 'front', PASS).pass().do(ADA, 'download', 'rota')],
  [{ device: 'Door', is: 'Open' }, (job) => job.amend('set-device', { device: 'door', state: 'open' })],
  [{ alarm: true }, (job) => job.do(ROOK, 'task', 'shout')],
  [{ done: 'Shout' }, (job) => job.do(ROOK, 'task', 'shout')],
  [{ full: 'Fuse' }, (job) => job.pass(2)],
  [{ reached: 'Hall' }, (job) => job.do(ROOK, 'go', 'hall')],
  [{ left: true }, (job) => job.do(ADA, 'leave')],
  [{ all: [{ round: 2 }, { reached: 'Hall' }] }, (job) => job.do(ROOK, 'go', 'hall').pass()],
  [{ any: [{ round: 9 }, { reached: 'Hall' }] }, (job) => job.do(ROOK, 'go', 'hall')],
  [{ not: { device: 'Door', is: 'locked' } }, (job) => job.amend('set-device', { device: 'door', state: 'ajar' })],
])('a beat happens once, when %j first holds', (when, bringAbout) => {
  const job = new Job({
    tasks: [{ name: 'Shout', success: [{ alarm: 'up' }] }],
    clocks: [{ name: 'Fuse', segments: 2, ticks: 'round' }],
    beats: [{ name: 'Beat', when, then: news }],
    objectives: [{ do: 'reach', target: 'Hall', needs: { round: 50 } }],
  });
  expect(times(job, 'Now.')).toBe(0);
  bringAbout(job);
  expect(times(job, 'Now.')).toBe(1);
  expect(times(job.pass(), 'Now.')).toBe(1);
});

test('a beat that repeats happens each time that its condition comes to hold', () => {
  const clocks = [{ name: 'Sweep', segments: 2, ticks: 'round' }];
  const beats = [{ name: 'Guard', when: { full: 'Sweep' }, then: [...news, { tick: 'Sweep', by: -2 }], repeat: true }];
  expect(times(new Job({ clocks, beats }).pass(6), 'Now.')).toBe(3);
});

test("beats that set each other off run in the file's order, and one undo takes them back with their cause", () => {
  const job = new Job({
    clocks: [{ name: 'Fuse', segments: 1 }],
    beats: [
      { name: 'Second', when: { full: 'Fuse' }, then: [{ entry: 'Ledger' }] },
      { name: 'First', when: { reached: 'Hall' }, then: [{ tick: 'Fuse' }] },
      { name: 'Third', when: { reached: 'Hall' }, then: news },
    ],
  });
  const before = job.view('gm');
  const fired = job.do(ROOK, 'go', 'hall').heard('gm');
  expect(fired.filter((text) => text.startsWith('Beat'))).toEqual(['Beat: First.', 'Beat: Second.', 'Beat: Third.']);
  job.undo();
  expect(job.view('gm')).toEqual(before);
});

test('a ring of beats is stopped, and the GM alone is told', () => {
  const job = new Job({
    beats: [
      { name: 'On', when: { alarm: false }, then: [{ alarm: 'up' }], repeat: true },
      { name: 'Off', when: { alarm: true }, then: [{ alarm: 'down' }], repeat: true },
    ],
  });
  expect(job.heard('gm')).toContain('These beats keep setting each other off, and are now held: On and Off.');
  expect(job.heard(ROOK).join()).not.toContain('held');
  expect(times(job.pass(), 'Beat: On.')).toBe(5);
});

test('a beat without a condition never happens by itself', () => {
  expect(times(new Job({ beats: [{ name: 'Button', then: news }] }).pass(3), 'Now.')).toBe(0);
});

test.each([
  [{ full: 'Fuse' }, undefined],
  [{ round: 3 }, undefined],
  [{ reached: 'Hall' }, false],
])('once the job is done, a losing beat on %j leaves `won` %s', (when, won) => {
  const job = new Job({
    clocks: [{ name: 'Fuse', segments: 2, ticks: 'round' }],
    tasks: [{ name: 'Job' }],
    beats: [{ name: 'Doom', when, then: [{ end: 'lost' }] }],
    objectives: [{ do: 'finish', target: 'Job' }],
  });
  job.do(ROOK, 'task', 'job').pass(3).do(ROOK, 'go', 'hall');
  expect(job.debrief?.won).toBe(won);
});
