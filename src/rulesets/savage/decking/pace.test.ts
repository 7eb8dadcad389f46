import { expect, test } from 'vitest';
import { rollLabels } from '../testing/runs.js';
import { BRAWLER, cast, facts, fight, HIT, pass } from './testing/fights.js';

const charged = (drone = {}, hacker = {}) => fight({ drone: { ...BRAWLER, ...drone }, hacker });
const distance = (run) => Number(facts(run, 'drone').Distance);

test("a foe with a distance closes at its Pace, and then strikes against the decker's Parry", () => {
  const run = pass(charged({}, { skills: { fighting: 'd6' } }));
  expect(run.said).toContain('Drone closes to 6 inches.');
  expect(rollLabels(run.act('wait', { faces: [4] }))).toEqual(['Drone · Strike Sparks']);
  expect(rollLabels(run.act('wait', { faces: [5, 1, 1] }))).toEqual(['Drone · Strike Sparks', 'Drone · Damage']);
});

test('Sloth halves its Pace', () => {
  expect(distance(cast(charged(), 'sloth-speed', 'drone', [...HIT, 3]))).toBe(9);
});

test('Entangle holds it where it is', () => {
  expect(distance(cast(charged(), 'entangle', 'drone', [...HIT, 3]))).toBe(12);
});

test('a decker falls back by her Pace, which Speed doubles', () => {
  expect(distance(charged().act('fall-back'))).toBe(12);
  expect(distance(cast(charged(), 'sloth-speed', 'sparks', HIT).act('fall-back'))).toBe(12);
  expect(fight().offered('fall-back')).toBeUndefined();
});

test('Deflection against melee is −2 to its blows', () => {
  const run = cast(charged({ distance: 0 }), 'deflection', 'sparks', [...HIT, 1], { choices: ['melee'] });
  expect(run.modifiers(1)).toEqual({ Deflection: -2 });
});
