import { expect, test } from 'vitest';
import { after, TWO_HACKERS, toyRun } from '../run/testing/toy.js';
import { viewOf } from '../views/seat-view.js';

const CRACK = ['crack gate', 6];

function debrief(fields, ...commands) {
  return viewOf(after(toyRun(fields), ...commands), 'gm').debrief;
}

test('a run is won when the job is done and everyone left by choice', () => {
  expect(debrief({}, ...CRACK, 'leave')).toMatchObject({
    won: true,
    reason: 'Ada pulled off “Crack Gate” in tick 1, and left.',
  });
});

test('a run goes on while any hacker is still in it', () => {
  expect(debrief({ hackers: TWO_HACKERS }, ...CRACK, 'leave')).toBeUndefined();
});

test('leaving with the job undone loses', () => {
  expect(debrief({}, 'leave')).toMatchObject({ won: false, reason: 'Ada left, but “Crack Gate” went undone.' });
});

test('one hacker who did not leave by choice loses the run for all', () => {
  expect(debrief({ hackers: TWO_HACKERS }, ...CRACK, 'faint', 'leave')).toMatchObject({
    won: false,
    reason: 'The job was done, but Bo fainted.',
  });
});

test('an optional objective is not needed to win', () => {
  const objectives = [
    { do: 'crack', target: 'Gate' },
    { do: 'crack', target: 'Vault', optional: true },
  ];
  expect(debrief({ objectives }, ...CRACK, 'leave').won).toBe(true);
});

test('a job done in the round of the deadline counts, and getting out may take longer', () => {
  expect(debrief({ deadline: 2 }, 'wait', ...CRACK, 'wait', 'leave').won).toBe(true);
});

test("the run is lost as soon as the deadline passes, in the game's own word for a round", () => {
  expect(debrief({ deadline: 2 }, 'wait', 'wait')).toMatchObject({
    won: false,
    reason: 'Time ran out after tick 2, with “Crack Gate” still undone.',
  });
});

test('when the GM calls the scene, whoever is still in it walks away', () => {
  expect(debrief({}, ...CRACK, 'end')).toMatchObject({
    won: true,
    reason: 'Ada pulled off “Crack Gate” in tick 1, and the GM ended the run there.',
  });
  expect(debrief({}, 'end')).toMatchObject({ won: false, unresolved: false });
});

test('a run with no objectives has no deadline to miss', () => {
  expect(debrief({ objectives: [], deadline: 1 }, 'wait', 'wait')).toBeUndefined();
});

test("a hacker's debrief has only their own notes", () => {
  const run = after(toyRun({ hackers: TWO_HACKERS }), 'end');
  expect(viewOf(run, 'hacker:bo').debrief.notes).toEqual(['Farewell, bo.']);
  expect(viewOf(run, 'gm').debrief.notes).toEqual(['Farewell, ada.', 'Farewell, bo.']);
});
