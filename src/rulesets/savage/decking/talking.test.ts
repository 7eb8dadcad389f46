import { expect, test } from 'vitest';
import { rollLabels } from '../testing/runs.js';
import { ARMED, cast, fight, HIT, MISS, pass, RAISE, standing } from './testing/fights.js';

const talk = (run, target, faces, ...choices) => run.act('talk', { target, faces, choices, words: 'Go home.' });
const befriended = (hacking = HIT) => cast(fight(), 'empathy', 'drone', [...hacking, 1]);
const foreign = (setting = {}) => fight({ guard: { language: 'Tagalog' }, ...setting });

test('Empathy adds 1 to Persuasion against its victim, or 2 with a raise', () => {
  expect(talk(befriended(), 'drone', [1, 2]).modifiers()).toEqual({ Empathy: 1 });
  expect(talk(befriended(RAISE), 'drone', [1, 2, 4]).modifiers()).toEqual({ Empathy: 2 });
  expect(befriended().offered('talk', 'synth')).toBeUndefined();
});

test('a foe that matches the total with Spirit is unmoved, and otherwise the GM says what it does', () => {
  expect(talk(befriended(), 'drone', [...HIT, 6]).said).toContain('Drone is unmoved.');
  expect(standing(talk(befriended(), 'drone', [...HIT, 5], 'stands-down'), 'drone').out).toBe('has stood down');
});

test('a foe that is talked into holding its fire does so for one turn', () => {
  const run = talk(
    cast(fight({ drone: ARMED }), 'empathy', 'drone', [...HIT, 1, 1]),
    'drone',
    [...HIT, 1],
    'holds-fire',
  );
  expect(run.said).toContain('Drone makes no attack on the crew.');
  expect(rollLabels(run.act('wait', { faces: [1] }))).toEqual(['Drone · Shoot Sparks']);
});

test('Speak Language lets her talk to those who speak it, at +1 with its slang', () => {
  expect(foreign().offered('talk', 'guard')).toBeUndefined();
  const run = cast(foreign(), 'speak-language', 'sparks', HIT);
  expect([run.said[0], run.offered('talk', 'drone')]).toEqual([
    'Sparks runs Speak Language for 10 minutes: Tagalog.',
    undefined,
  ]);
  expect(talk(run, 'guard', MISS).modifiers()).toEqual({});
  expect(talk(cast(foreign(), 'speak-language', 'sparks', RAISE), 'guard', [1, 2]).modifiers()).toEqual({ Slang: 1 });
});

test('where the scene names no language, it gives whichever is needed', () => {
  expect(pass(cast(fight(), 'speak-language', 'sparks', HIT)).offered('talk', 'guard').closed).toBeUndefined();
});

test('Empathy is of no use without the right language', () => {
  const run = cast(foreign({ drone: { language: 'Binary' } }), 'speak-language', 'sparks', HIT, {
    choices: ['Tagalog'],
  });
  expect(cast(run, 'empathy', 'drone', [...HIT, 1]).offered('talk', 'drone').closed).toBe('Drone speaks only Binary.');
});
