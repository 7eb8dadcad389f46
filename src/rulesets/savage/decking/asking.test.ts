import { expect, test } from 'vitest';
import { logOf } from '../../../run/history.js';
import { startRun } from '../../../run/step.js';
import { applyCommand } from '../../../table/commands.js';
import { viewOf } from '../../../views/seat-view.js';
import { savage } from '../index.js';
import { cast, fight, HIT, running } from './testing/fights.js';

const act = (action, target, words) => ({ type: 'act', action, target, words });

function ran(program, target, faces) {
  const start = startRun(savage, fight().scenario, program, ['sparks']);
  return [act('prepare', program), act('cast', target), { type: 'roll', faces }].reduce(applyCommand, start);
}

test("Divination puts the player's question to the GM, whose answer she reads", () => {
  const asked = applyCommand(ran('divination', 'sparks', '5 2'), act('question', undefined, 'Who sold us out?'));
  expect(viewOf(asked, 'gm').prompt.label).toBe('Sparks asks an entity: “Who sold us out?” What is the answer?');
  expect(JSON.stringify(viewOf(asked, 'hacker:sparks'))).not.toContain('Reveal');
  const { history } = applyCommand(asked, { type: 'choose', option: 'typed', words: 'Brick did.' });
  expect(JSON.stringify(logOf(history, 'hacker:sparks'))).toContain('Brick did.');
});

test('each question takes an action, for five minutes, and an answer can reveal a network', () => {
  expect(fight().offered('question')).toBeUndefined();
  const run = cast(fight(), 'divination', 'sparks', HIT).act('question', { choices: ['reveal/lab'] });
  expect([run.state.round, run.hacker.known.nodes, run.state.effects[0].until]).toEqual([3, ['lab'], 50]);
});

test.each([
  ['5 2', 'vaguely'],
  ['9 2', 'in detail'],
])('Object Reading on a roll of %s asks the GM what its past shows, %s', (faces, grade) => {
  const { prompt } = viewOf(ran('object-reading', 'drone', faces), 'gm');
  expect(prompt.label).toBe(`Sparks reads the past of Drone, ${grade}. What does it show?`);
});

test('Object Reading is over at once, and can reveal a network', () => {
  const run = cast(fight(), 'object-reading', 'drone', HIT, { choices: ['reveal/lab'] });
  expect([running(run, 'drone'), run.said.at(-1)]).toEqual([[], 'Sparks learns of Lab.']);
});
