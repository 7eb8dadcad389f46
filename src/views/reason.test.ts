import { expect, test } from 'vitest';
import { ADA, FAIL, Job, LINNET, PASS, ROOK } from '../heist/testing/job.js';
import { marksOf } from '../kit/verdict.js';
import { after, TWO_HACKERS, toyRun } from '../run/testing/toy.js';
import { viewOf } from './seat-view.js';

const CRACK = ['crack gate', 6];
const ROTA = { do: 'copy', target: 'Rota', text: 'Get the rota' };

function reasonAfter(fields, commands, seat = 'gm') {
  return viewOf(after(toyRun(fields), ...commands), seat).debrief.reason;
}

test.each([
  [3, 'in tick 1, with 2 to spare'],
  [1, 'in the very last tick'],
])('with a deadline of %i, a win says how much time was left when the job was done', (deadline, margin) => {
  expect(reasonAfter({ deadline }, [...CRACK, 'wait', 'leave'])).toBe(
    `Ada pulled off “Crack Gate” ${margin}, and left.`,
  );
});

test('a win is credited to whoever did the last objective that it needed', () => {
  const objectives = ['Hall', 'Gate'].map((target) => ({ do: 'crack', target }));
  const commands = [...CRACK, ...CRACK, 'wait', 'crack hall', 6, 'leave', 'leave'];
  expect(reasonAfter({ objectives, hackers: TWO_HACKERS }, commands)).toBe(
    'Bo pulled off “Crack Hall”, the last of 2 objectives, in tick 2, and every hacker got out.',
  );
});

test('a loss says how far a hacker got, but not to another who never heard of it', () => {
  const run = [{ objectives: [ROTA], hackers: TWO_HACKERS }, [...CRACK, 'faint', 'faint']];
  const falls = 'With “Get the rota” still undone, Ada and Bo fainted.';
  expect(reasonAfter(...run, 'crew')).toBe(`${falls} Ada made it as far as Gate.`);
  expect(reasonAfter(...run, 'hacker:bo')).toBe(falls);
});

test('a run that a clock ends names who had yet to get there', () => {
  const job = new Job({
    objectives: [{ do: 'reach', target: 'Hall', text: 'Get inside' }],
    clocks: [{ name: 'Dawn', segments: 2, ticks: 'round' }],
    beats: [{ name: 'Sunrise', when: { full: 'Dawn' }, then: [{ end: 'lost', text: 'The sun is up.' }] }],
  });
  expect(job.do(ROOK, 'go', 'hall').pass(2).view(ADA).debrief.reason).toBe(
    'The sun is up. Time ran out, with “Get inside” still undone. Only Linnet had yet to reach Hall.',
  );
});

test('a crew member who was caught on camera raised the alarm, though no hacker was noticed', () => {
  const places = [{ name: 'Street' }, { name: 'Hall', from: ['Street'], watchedBy: 'Camera' }];
  const markAfter = (faces) => {
    const job = new Job({ places }).do(LINNET, 'go', 'hall', faces);
    job.end();
    return marksOf(job.view('crew').debrief)[0].label;
  };
  expect([markAfter(PASS), markAfter(FAIL)]).toEqual(['not noticed', 'alarm raised']);
});
