import { expect, test } from 'vitest';
import { viewOf } from '../views/seat-view.js';
import { autoplay, hint } from './autoplay.js';
import { after, toyRun } from './testing/toy.js';

test('the hint fits what the run is waiting for', () => {
  const hints = [[], ['crack gate'], ['crack gate', 1]].map((commands) => hint(after(toyRun(), ...commands), 'ada'));
  expect(hints).toEqual([
    { type: 'act', action: 'crack', target: 'gate' },
    { type: 'roll' },
    { type: 'choose', option: 'retry' },
  ]);
});

test('actions and answers are decisions, and throwing dice is not', () => {
  expect(autoplay(toyRun({ gate: { lock: 1 } })).decisions).toBe(2);
  expect(autoplay(toyRun({ gate: { lock: 7 }, deadline: 3 })).decisions).toBe(6);
});

test('the autopilot can take over in the middle of an action', () => {
  const { run } = autoplay(after(toyRun(), 'crack gate', 1));
  expect(viewOf(run, 'gm').debrief.won).toBe(true);
});

test('after 500 turns an unattended run is unresolved, and not won', () => {
  const { debrief, clock } = viewOf(autoplay(toyRun({ gate: { lock: 7 } })).run, 'gm');
  expect(debrief).toMatchObject({ unresolved: true, won: false });
  expect(clock.now).toBe(500);
});
