import { describe, expect, test } from 'vitest';
import { GM } from '../model/vocabulary.js';
import { awaited } from '../run/run.js';
import { openRun, saveRun } from '../run/saved-run.js';
import { after, heard, TWO_HACKERS, toy, toyRun } from '../run/testing/toy.js';
import { diff } from '../storage/patch.js';
import { applyCommand } from '../table/commands.js';
import { viewOf } from '../views/seat-view.js';

const ADA = 'hacker:ada';
const oddsOfCracking = (run) => viewOf(run, ADA).actions.find(({ move }) => move.target === 'gate').odds.exact;
const reopened = (run) => openRun(toy, JSON.parse(JSON.stringify(saveRun(run))));
const fill = (form, values) => ({ type: 'form', form, values });
const LOCK = { type: 'set', path: 'scenario/nodes/0/lock', value: '6' };

describe('redo', () => {
  test('brings back any number of undone steps, with their dice', () => {
    const played = after(toyRun(), 'crack gate', 2, 'retry', 5);
    const redone = after(played, 'undo', 'undo', 'undo', { type: 'redo' }, { type: 'redo' }, { type: 'redo' });
    expect(redone.history).toBe(played.history);
  });

  test('is gone once something else has been done', () => {
    const run = after(toyRun(), 'wait', 'undo', 'crack gate');
    expect(() => applyCommand(run, { type: 'redo' })).toThrow('There is nothing to redo.');
  });
});

describe('a changed rating', () => {
  test('changes the odds, is logged for the GM alone, and survives saving', () => {
    const run = after(toyRun(), LOCK);
    expect(oddsOfCracking(reopened(run))).toBe('1/6');
    expect(heard(run, 'gm')).toContain('Gate: Lock goes from 4 to 6.');
    expect(heard(run, ADA)).toEqual([]);
  });

  test('is taken back by undo, also after saving, and put back by redo', () => {
    const undone = after(reopened(after(toyRun(), LOCK)), 'undo');
    expect([undone, after(undone, { type: 'redo' })].map(oddsOfCracking)).toEqual(['1/2', '1/6']);
  });

  test('has to be one that the rule set allows', () => {
    expect(() => applyCommand(toyRun(), { ...LOCK, value: '99' })).toThrow('make it a whole number from 1 to 20');
    expect(() => applyCommand(toyRun(), { ...LOCK, path: 'scenario/nodes/0/id' })).toThrow(
      'not something that can be changed',
    );
  });
});

describe('a modifier for the next roll', () => {
  const helped = () => after(toyRun(), fill('modifier', { action: 'any', label: 'Bo helps', value: '+2' }));

  test('shows in the odds, and by name in the roll', () => {
    expect(oddsOfCracking(helped())).toBe('5/6');
    expect(heard(after(helped(), 'crack gate', 2), ADA).join()).toContain('Bo helps +2');
  });

  test('is stored without an action, as in the first release, when it is for any roll', () => {
    expect(helped().history.entry.state.helps).toEqual([{ hacker: 'ada', label: 'Bo helps', value: 2 }]);
  });

  test('waits through an action with no roll, and is used up by one with a roll', () => {
    expect(oddsOfCracking(after(helped(), 'wait'))).toBe('5/6');
    expect(oddsOfCracking(after(helped(), 'crack gate', 1, 'stop'))).toBe('1/2');
  });
});

test('a modifier for a roll that the game does not have is refused', () => {
  const command = fill('modifier', { action: 'dance', label: 'Luck', value: '1' });
  expect(() => applyCommand(toyRun(), command)).toThrow('Next roll for has to be');
});

describe('replacing a result', () => {
  const missed = () => after(toyRun(), 'crack gate', 2, 'stop');
  const replacing = () =>
    after(missed(), { type: 'replace', roll: viewOf(missed(), 'gm').tools.rolls.indexOf('Crack') });

  test("asks the GM for that roll's dice, and plays on from there", () => {
    expect([awaited(replacing()), viewOf(replacing(), ADA).prompt]).toEqual([GM, undefined]);
    expect(heard(after(replacing(), 6), ADA)).toContain('Gate is open.');
  });

  test('can be undone', () => {
    expect(after(replacing(), 6, 'undo', 'undo').history.entry).toEqual(missed().history.entry);
  });
});

test('narration reaches everyone, and leaves an open prompt open', () => {
  const run = after(toyRun(), 'crack gate', { type: 'narrate', text: 'Boots in the hall.' }, 5);
  expect(heard(run, 'crew').filter((line) => !line.startsWith('Crack'))).toEqual(
    expect.arrayContaining(['GM: Boots in the hall.', 'Gate is open.']),
  );
});

test('revealing a device shows it and its node to that hacker alone, and hiding takes both away', () => {
  const names = (run, seat) =>
    viewOf(run, seat).nodes.flatMap((node) => [node, ...node.assets].map(({ name }) => name));
  const shown = after(toyRun({ hackers: TWO_HACKERS }), fill('reveal', { hacker: 'ada', thing: 'hatch' }));
  expect([names(shown, ADA), names(shown, 'hacker:bo')]).toEqual([['Gate', 'Hall', 'Hatch'], ['Gate']]);
  expect(names(after(shown, fill('hide', { hacker: 'ada', thing: 'hall' })), ADA)).toEqual(['Gate']);
});

test('only what has been found can be hidden, and only from a hacker who has found it', () => {
  const shown = after(toyRun({ hackers: TWO_HACKERS }), fill('reveal', { hacker: 'ada', thing: 'hall' }));
  const [what] = viewOf(shown, 'gm').tools.forms.find(({ id }) => id === 'hide').fields;
  expect(what.options.map(({ label }) => label)).toEqual(['Gate', 'Hall']);
  expect(() => applyCommand(shown, fill('hide', { hacker: 'bo', thing: 'hall' }))).toThrow('Bo has not found Hall');
});

test("a player who names their own hacker still cannot fill in one of the GM's forms", () => {
  const command = { ...fill('reveal', { hacker: 'ada', thing: 'hall' }), hacker: 'ada' };
  expect(() => applyCommand(toyRun(), command)).toThrow('wait until the run is over');
  expect(() => applyCommand(after(toyRun(), 'leave'), command)).toThrow('no such form');
});

test("the scenario's settings and the forms' options are the same objects after a move", () => {
  const start = toyRun();
  const [before, later] = [start, after(start, 'wait')].map((run) => viewOf(run, 'gm').tools);
  const nodeOptions = ({ forms }) => forms.find(({ id }) => id === 'link').fields[0].options;
  expect(later.settings).toBe(before.settings);
  for (const [place, option] of nodeOptions(later).entries()) expect(option).toBe(nodeOptions(before)[place]);
});

test('adding a device to the first node sends the GM none of the later settings again', () => {
  const start = toyRun();
  const later = after(start, fill('device', { name: 'Vent', node: 'gate' }));
  const patch = diff(...[start, later].map((run) => viewOf(run, 'gm').tools.settings));
  expect(JSON.stringify(patch)).toContain('Vent');
  expect(JSON.stringify(patch)).not.toContain('nodes/1');
});

test('setting a device is told only to those who know of it', () => {
  const run = after(toyRun(), fill('set-device', { device: 'hatch', state: 'ajar' }));
  expect([heard(run, 'gm').at(-1), heard(run, ADA)]).toEqual(['Hatch is now ajar.', []]);
});

test.each([
  [fill('set-device', { device: 'hatch', state: 'shut' }), 'Hatch is shut already.'],
  [fill('reveal', { hacker: 'ada', thing: 'gate' }), 'Ada knows of Gate already.'],
  [{ ...LOCK, value: '+4' }, 'Gate: Lock is 4 already.'],
])('a change that would change nothing is refused: %j', (command, message) => {
  expect(() => applyCommand(toyRun(), command)).toThrow(message);
});

test("in step with the crew, each round waits for the GM's tap", () => {
  const run = reopened(after(toyRun(), { type: 'switch', which: 'rounds', on: true }, 'wait'));
  expect([awaited(run), viewOf(run, ADA).clock.now]).toEqual([GM, 1]);
  expect(viewOf(after(run, 'tick'), ADA).clock.now).toBe(2);
  expect(awaited(after(run, { type: 'switch', which: 'rounds', on: false }))).toBe('ada');
});

test('the secrets reach the players only once the run is over and the GM releases them', () => {
  expect(() => applyCommand(toyRun(), { type: 'release' })).toThrow('once the run is over');
  const over = after(toyRun(), 'leave');
  expect(viewOf(over, ADA).secrets).toBeUndefined();
  expect(viewOf(after(over, { type: 'release' }), ADA).secrets[0].text).toContain('Watchdog');
});
