import { expect, test } from 'vitest';
import { rollLabels } from '../testing/runs.js';
import { ARMED, cast, FUMBLE, facts, fight, HIT, pass, RAISE, standing } from './testing/fights.js';

const FAST = { modifiers: ['fast'] };
const begun = () => cast(fight(), 'mind-wipe', 'drone', [...HIT, 1]);

test('Mind Wipe takes a minute to erase 30 minutes', () => {
  const run = pass(begun(), 8);
  expect(facts(run, 'drone').Memory).toBeUndefined();
  expect(pass(run).said).toContain('Drone remembers nothing of the last 30 minutes.');
});

test('Backlash before then undoes it, and a rest sees it through', () => {
  expect(facts(pass(cast(begun(), 'bolt', 'drone', FUMBLE), 10), 'drone').Memory).toBeUndefined();
  expect(facts(begun().act('rest'), 'drone').Memory).toBe('remembers nothing of the last 30 minutes');
});

test('for 2 PP more it works at once, and its victim ignores the crew until it is hit', () => {
  const run = pass(cast(fight({ drone: ARMED }), 'mind-wipe', 'drone', [...HIT, 1], FAST));
  expect(run.rolls).toEqual([]);
  expect(rollLabels(cast(run, 'bolt', 'drone', [...HIT, 1, 1, 1])).at(-1)).toBe('Drone · Shoot Sparks');
  expect(standing(run, 'drone').wiped).toBe('remembers nothing of the last 30 minutes');
});

test('a raise takes hours, a rewrite puts her words in their place, and the debrief says so', () => {
  const plan = { modifiers: ['fast', 'rewrite'], words: 'an empty roof' };
  const run = fight({ objectives: [{ do: 'defeat', target: 'Synth' }] });
  const { notes } = cast(run, 'mind-wipe', 'drone', [...RAISE, 1], plan).act('leave').debrief;
  expect(notes).toContain('Drone remembers “an empty roof” in place of the last few hours.');
});
