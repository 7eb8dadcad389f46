import { expect, test } from 'vitest';
import { act, browsed, endTurn, facing, inside, outside, versus } from './testing/runs.js';

const advice = (run) => run.advice('ada');

function finished(setting) {
  const run = inside(setting);
  run.state.done.push(0);
  return run;
}

test('after three failed logoffs, it leaves VR and jacks out once the turn is over', () => {
  const run = finished();
  run.hacker.preferences.pace = 'keep-going';
  expect(advice(run)).toEqual({ action: 'log-off' });
  act(run, 'log-off', undefined, versus(0, 6), versus(0, 6), versus(0, 6));
  expect(advice(run)).toEqual({ action: 'switch', target: 'er' });
  expect(advice(act(run, 'switch', 'er'))).toEqual({ action: 'finish-pass' });
  expect(advice(endTurn(run, [1]))).toEqual({ action: 'jack-out' });
  expect(run.act('jack-out').debrief).toMatchObject({ won: true, harmed: false });
});

test('from Enhanced Reality it jacks out, which takes no roll', () => {
  expect(advice(finished({ hacker: { reality: 'er' } }))).toEqual({ action: 'jack-out' });
});

test('it starts an Agent as good as its owner at once, and a weaker one to fight while a task runs', () => {
  const owner = (skill) => ({ hacker: { agent: { skill, programs: [{ kind: 'attack', rating: 4 }] } } });
  const downloading = (run) => act(run, 'download', 'plans', versus(1, 5));
  const runs = [outside(owner(6)), outside(owner(3)), downloading(browsed(owner(3))), downloading(facing(owner(3)))];
  expect(runs.map((run) => advice(run).action)).toEqual(['start-agent', 'deception', 'wait', 'start-agent']);
});
