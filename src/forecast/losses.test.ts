import { expect, test } from 'vitest';
import { storedWorld } from '../run/run.js';
import { after, toy, toyRun } from '../run/testing/toy.js';
import { causeOfLoss, threatOf } from './losses.js';

const LOCATED = { aftermath: () => ({ located: true }) };

test.each([
  ['a missed deadline is lost to the clock', 'wait', LOCATED, 'clock'],
  ['a fall is lost to the defenses', 'faint', LOCATED, 'defenses'],
  ['a fall that the game puts down to the trace is lost to it', 'faint', { fellToTrace: () => true }, 'trace'],
  ['leaving once located is lost to the trace', 'leave', LOCATED, 'trace'],
  ['leaving unlocated is giving up', 'leave', {}, 'gaveUp'],
])('%s', (_, move, rules, threat) => {
  expect(threatOf({ ...toy, ...rules }, storedWorld(after(toyRun({ deadline: 1 }), move)))).toBe(threat);
});

test.each([
  ['wait', 'clock', 'Time ran out'],
  ['faint', 'defenses', 'A hacker fainted'],
  ['leave', 'trace', 'The hackers gave up once traced'],
  ['leave', 'gaveUp', 'The hackers gave up'],
])('a loss by %s to %s is listed as "%s"', (move, threat, cause) => {
  expect(causeOfLoss(storedWorld(after(toyRun({ deadline: 1 }), move)), threat)).toBe(cause);
});

test.each([
  ['the final clock', { full: 'dawn' }, 1, 'clock'],
  ['a clock and something more', { full: 'dawn', not: { done: 'stall' } }, 1, 'clock'],
  ['anything else', { round: 1 }, 0, 'defenses'],
])('a run that a beat ends on %s is counted by its cause', (_, when, filled, threat) => {
  const scenario = {
    clocks: [{ id: 'dawn', segments: 1, ticks: 'round' }],
    beats: [{ when, then: [{ end: 'lost' }] }],
  };
  const state = { hackers: [], heist: { ending: { won: false }, clocks: [{ id: 'dawn', filled }] } };
  expect(threatOf(toy, { scenario, state })).toBe(threat);
});
