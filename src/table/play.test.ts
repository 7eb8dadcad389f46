import { expect, test } from 'vitest';
import { InputError } from '../dice/input-error.js';
import { loadScenario, Play } from '../index.js';
import { TWO_HACKERS } from './testing/scenarios.js';

const { scenario } = loadScenario(TWO_HACKERS);

function breaching() {
  const play = new Play(scenario, { seed: 1, realDice: true });
  play.act(play.view('hacker:ada').actions.find(({ move }) => move.action === 'breach').move);
  return play;
}

function autoplayed(seed) {
  const play = new Play(scenario, { seed });
  play.autoplay();
  return play;
}

test('the seats are the GM, each hacker and the crew', () => {
  expect(new Play(scenario).seats).toEqual(['gm', 'hacker:ada', 'hacker:bo', 'crew']);
});

test.each([[[5, 3]], ['5, 3']])('real dice are given as %j', (faces) => {
  const play = breaching();
  play.roll(faces);
  expect(play.view('crew').objectives[0].done).toBe(true);
});

test('a question is answered with the id of an option', () => {
  const play = breaching();
  play.roll([2, 3]);
  play.choose(play.view('hacker:ada').prompt.options.at(-1).id);
  expect(play.view('crew').awaiting.name).toBe('Bo');
});

test('undo goes back one decision', () => {
  const play = breaching();
  const before = play.view('gm');
  play.roll();
  play.undo();
  expect(play.view('gm')).toEqual(before);
});

test('ending the run gives its debrief', () => {
  const play = new Play(scenario);
  play.end();
  expect(play.view('crew').debrief).toMatchObject({
    won: false,
    reason: 'The GM ended the run, with “Breach Lobby” still undone.',
  });
});

test('the same seed plays the same run, as a number or as its digits', () => {
  expect(autoplayed(7).view('gm').debrief).toBeDefined();
  expect(autoplayed(7).log('gm')).toEqual(autoplayed('7').log('gm'));
  expect(autoplayed(7).log('gm')).not.toEqual(autoplayed(8).log('gm'));
});

test.each([
  ['an impossible face', (play) => play.roll([0, 3])],
  ['too few faces', (play) => play.roll([5])],
  ['an action during a prompt', (play) => play.act({ action: 'breach', target: 'lobby' })],
  ['a missing move', (play) => play.act()],
  ['an answer to no question', (play) => play.choose('keep')],
  ['an unknown seat', (play) => play.view('hacker:cy')],
  ['an unknown option', () => new Play(scenario, { sead: 1 })],
])('%s is an InputError, and changes nothing', (_, misuse) => {
  const play = breaching();
  expect(() => misuse(play)).toThrow(InputError);
  expect(play.view('gm')).toEqual(breaching().view('gm'));
});

test('changing a view or a log does not change the run', () => {
  const [over, paused] = [autoplayed(7), breaching()];
  over.log('gm')[0].text = 'changed';
  paused.view('gm').prompt.dice.length = 0;
  expect(over.log('gm')).toEqual(autoplayed(7).log('gm'));
  expect(paused.view('gm').prompt.dice).toHaveLength(2);
});

test("amend fills in the GM's forms by their released ids, and none once the run is over", () => {
  const play = new Play(scenario, { seed: 1 });
  const released = ['node', 'link', 'file', 'device', 'objective', 'hacker', 'target', 'alarm', 'defender', 'access'];
  expect(play.view('gm').tools.forms.map(({ id }) => id)).toEqual(expect.arrayContaining(released));
  play.amend('node', { name: 'Annex', known: 'yes' });
  expect(play.view('crew').nodes.map(({ name }) => name)).toContain('Annex');
  play.end();
  expect(() => play.amend('pass-time', {})).toThrow(new InputError('The run is over.'));
});
