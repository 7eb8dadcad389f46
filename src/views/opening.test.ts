import { expect, test } from 'vitest';
import { after, TWO_HACKERS, toyRun } from '../run/testing/toy.js';
import { viewOf } from './seat-view.js';

test('the shared screen is told when the first move is made, and a hacker who did not see it is not', () => {
  const start = toyRun({ hackers: TWO_HACKERS });
  const runs = [start, after(start, 'crack gate', 6)];
  expect(runs.map((run) => viewOf(run, 'crew').opening)).toEqual([true, false]);
  expect(runs.map((run) => viewOf(run, 'hacker:bo').opening)).toEqual([undefined, undefined]);
});
