import { expect, test, vi } from 'vitest';
import { loadScenario, Play } from '../index.js';
import { BREACH_LOBBY, TWO_HACKERS } from '../table/testing/scenarios.js';
import { askCommand } from './menus.js';
import { enter, pick, showNote } from './terminal.js';

vi.mock('./terminal.js');

const ESCAPE = undefined;

/** Each key is the start of a menu entry's label, or what is typed. A refused entry is typed over by the next. */
async function asked(keys, { rolling = false, ...changes } = {}) {
  const play = new Play(loadScenario(TWO_HACKERS).scenario, { seed: 1, realDice: true });
  if (rolling) play.act(BREACH_LOBBY);
  const left = [...keys];
  const next = () => {
    if (left.length === 0) throw new Error('The menu asked for more keys.');
    return left.shift();
  };
  pick.mockImplementation(async (_, items) => {
    const key = next();
    return key && items.find(({ label }) => label.startsWith(key)).value;
  });
  enter.mockImplementation(async (_message, _placeholder, fault) => {
    let entry = next();
    while (entry !== ESCAPE && fault(entry)) entry = next();
    return entry;
  });
  const command = await askCommand({ ...play.view('hacker:ada'), ...changes }, true);
  expect(left).toEqual([]);
  return command;
}

test('an action is one pick, and shows its odds', async () => {
  expect(await asked(['Breach Lobby     81%'])).toEqual(BREACH_LOBBY);
});

test('looking at the map leads back to the actions', async () => {
  expect(await asked(['Map', 'The map', 'Breach'])).toEqual(BREACH_LOBBY);
  expect(showNote).toHaveBeenCalledWith('The map', expect.stringContaining('Lobby'));
});

test('Escape leaves a submenu, and leaves the run only when confirmed', async () => {
  expect(await asked(['Map', ESCAPE, ESCAPE, 'Keep playing', 'Breach'])).toEqual(BREACH_LOBBY);
  expect(await asked([ESCAPE, 'Leave'])).toBeUndefined();
  expect(await asked([ESCAPE, ESCAPE])).toBeUndefined();
});

test('ending the run has to be confirmed', async () => {
  expect(await asked(['Map', 'End the run', 'Back', 'Map', 'End the run', 'End it'])).toEqual({ type: 'end' });
});

test('"Something else…" is asked for again while it is blank', async () => {
  const command = await asked(['Something else', '', '  ', 'Bluff']);
  expect(command).toEqual({ type: 'act', action: 'something-else', words: 'Bluff' });
});

test('an answer with a warning shows its odds, and has to be confirmed', async () => {
  const options = [{ id: 'jump', label: 'Jump', warning: 'It is a long way down.', odds: { probability: 0.35 } }];
  const prompt = { kind: 'choice', label: 'Cornered', options };
  expect(await asked(['Jump  35%', 'Back', 'Jump', 'Jump'], { prompt })).toEqual({ type: 'choose', option: 'jump' });
});

test('a hint has to be confirmed, if its action has', async () => {
  const actions = [{ move: { action: 'jump' }, label: 'Jump', group: { label: 'Leave' }, warning: 'It is far.' }];
  const hint = { label: 'Jump', command: { type: 'act', action: 'jump' } };
  expect(await asked(['Map', 'Hint', 'Back', 'Map', 'Hint', 'Jump'], { actions, hint })).toEqual(hint.command);
});

test.each([
  ['impossible faces are asked for again', ['8 2', '5', '5 6+1'], { type: 'roll', faces: '5 6+1' }],
  ['an empty entry has the dice rolled', [''], { type: 'roll' }],
  ['"undo" goes back', ['Undo'], { type: 'undo' }],
])('with real dice, %s', async (_, keys, command) => {
  expect(await asked(keys, { rolling: true })).toEqual(command);
});
