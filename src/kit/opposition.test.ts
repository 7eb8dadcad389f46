import { expect, test } from 'vitest';
import { storedWorld } from '../run/run.js';
import { after, heard, toy, toyRun } from '../run/testing/toy.js';
import { hackerActions } from './action.js';
import { exitRun } from './character.js';
import { oppositionOf } from './opposition.js';

const STOCK = { name: 'Watchdog', emblem: 'dog', remarks: { notices: ['Woof.'], wins: ['Grr.'] } };

const fall = hackerActions()({
  id: 'fall',
  group: { label: 'Toy' },
  perform: (hacker, { referee }) => exitRun(hacker, referee, false, 'fainted'),
});
const guarded = {
  ...toy,
  display: { ...toy.display, opposition: () => STOCK },
  actions: [...toy.actions, fall],
};

function facing(opposition, rules = guarded) {
  return oppositionOf(rules, storedWorld(toyRun({ opposition })));
}

test("a scenario that says nothing has the game's opposition, and a game without one has a silent stand-in", () => {
  expect(facing(undefined)).toEqual(STOCK);
  expect(facing(undefined, toy)).toEqual({ name: 'Security', emblem: 'eye', remarks: {} });
});

test("a scenario's name and remarks replace only their own counterparts", () => {
  expect(facing({ name: 'Rex', remarks: { wins: ['Good boy.'] } })).toEqual({
    name: 'Rex',
    emblem: 'dog',
    remarks: { notices: ['Woof.'], wins: ['Good boy.'] },
  });
});

test('the opposition remarks on a fall, unless its list for that is empty', () => {
  const lastLines = (opposition) => heard(after(toyRun({ opposition }, guarded), 'fall'), 'crew');
  expect(lastLines(undefined)).toEqual(['Ada fainted.', 'Watchdog says:']);
  expect(lastLines({ remarks: { wins: [] } })).toEqual(['Ada fainted.']);
});
