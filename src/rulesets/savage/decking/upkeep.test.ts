import { expect, test } from 'vitest';
import { effects } from '../testing/runs.js';
import { cast, FUMBLE, fight, HIT, pass, points, running, withEdges } from './testing/fights.js';

/** Sparks turned invisible in round 1, for 4 PP. */
const unseen = (setting = {}) => cast(fight(setting), 'invisibility', 'sparks', HIT);

function drained(...edges) {
  const run = fight({ hacker: { ...withEdges(...edges).hacker, programPoints: 30 } });
  run.hacker.spent = 30;
  return run;
}

test('a duration of 5 counts the round of casting', () => {
  const run = pass(unseen(), 3);
  expect([run.state.round, effects(run).Invisibility]).toEqual([5, '1 round']);
  expect(pass(run).said).toContain('Invisibility ends for Sparks.');
});

test('in its last round, 1 PP and no action keep a program running for as long again', () => {
  const run = pass(unseen(), 2);
  expect(run.offered('maintain', '1/sparks')).toBeUndefined();
  pass(run).act('maintain', { target: '1/sparks' });
  expect([run.state.round, points(run), effects(run).Invisibility]).toEqual([5, 5, '6 rounds']);
});

test('each target is maintained separately', () => {
  const run = pass(cast(fight(), 'arcane-protection', 'sparks', HIT, { also: ['brick'] }), 3);
  pass(run.act('maintain', { target: '1/brick' }));
  expect([running(run, 'sparks'), running(run, 'brick')]).toEqual([[], ['arcane-protection']]);
});

test('maintaining is refused without a point', () => {
  const run = pass(unseen({ hacker: { programPoints: 4 } }), 3);
  expect(() => run.act('maintain', { target: '1/sparks' })).toThrow('It costs 1 PP, and you have none.');
});

test('Concentration doubles a duration, and what maintaining adds', () => {
  const run = pass(unseen(withEdges('Concentration')), 8).act('maintain', { target: '1/sparks' });
  expect([run.state.round, effects(run).Invisibility]).toEqual([10, '11 rounds']);
});

test('a decker can end her own program early', () => {
  expect(running(unseen().act('lift', { target: '1/sparks' }), 'sparks')).toEqual([]);
});

test.each([
  [5, []],
  [10, ['Rapid Recharge']],
  [20, ['Rapid Recharge', 'Improved Rapid Recharge']],
])("an hour's rest restores %i PP with the Edges %j", (restored, edges) => {
  expect(points(drained(...edges).act('rest'))).toBe(restored);
});

test('rest never overfills the pool, takes a level of Fatigue off, and lets programs run out', () => {
  const run = cast(cast(fight(), 'bolt', 'drone', FUMBLE), 'speak-language', 'brick', HIT).act('rest');
  expect([points(run), run.hacker.fatigue, run.state.effects]).toEqual([10, 0, []]);
});

test('Soul Drain trades a level of Fatigue for 5 PP, short of collapse', () => {
  const run = drained('Soul Drain').act('soul-drain').act('soul-drain');
  expect([points(run), run.hacker.fatigue]).toEqual([10, 2]);
  expect(() => run.act('soul-drain')).toThrow('would incapacitate you');
  expect(drained().offered('soul-drain')).toBeUndefined();
});

test('Power Surge gives 10 PP back when her Action Card is a Joker', () => {
  const dealt = (card, ...edges) => {
    const run = fight({ ...withEdges(...edges), houseRules: { actionCards: true } }, { faces: ['2C'] });
    run.hacker.spent = 10;
    return points(run.act('wait', { faces: [card] }));
  };
  expect([dealt('joker', 'Power Surge'), dealt('AS', 'Power Surge'), dealt('joker')]).toEqual([10, 0, 0]);
});
