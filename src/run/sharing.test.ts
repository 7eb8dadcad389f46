import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copy } from '../model/copy.js';
import { sharedWith } from './sharing.js';

test('a snapshot shares with the one before whatever is the same, and nothing else', () => {
  const before = { hackers: [{ id: 'ada', known: ['gate'] }, { id: 'bo' }], alarms: [] };
  const after = copy(before);
  after.hackers[0].wounds = 1;
  const shared = sharedWith(before, after);
  expect(shared.hackers[0]).toEqual({ id: 'ada', known: ['gate'], wounds: 1 });
  expect(shared.hackers[0].known).toBe(before.hackers[0].known);
  expect(shared.hackers[1]).toBe(before.hackers[1]);
  expect(shared.alarms).toBe(before.alarms);
});

test('a key that is cleared stays cleared, when another takes its place', () => {
  expect(sharedWith({ alarm: true }, { trace: undefined })).toStrictEqual({ trace: undefined });
});

test('sharing changes the value of neither snapshot', () => {
  const json = fc.jsonValue({ maxDepth: 3 });
  const keepsBoth = fc.property(json, json, (before, after) => {
    const texts = JSON.stringify([before, after]);
    expect(JSON.stringify([before, sharedWith(before, after)])).toBe(texts);
  });
  fc.assert(keepsBoth, { seed: 1, numRuns: 300 });
});
