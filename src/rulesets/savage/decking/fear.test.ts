import { expect, test } from 'vitest';
import { rollLabels } from '../testing/runs.js';
import { ARMED, BRAWLER, cast, facts, fight, HIT, RAISE, running, standing } from './testing/fights.js';

const FAILS = [3, 2];
const WILD = { ...ARMED, wildCard: true };

/** A Wild Card fails its Spirit roll. The faces begin with the d20. */
const scared = (...faces) => cast(fight({ drone: WILD }), 'fear', 'drone', [...HIT, ...FAILS, ...faces]);
const lastModifiers = (run) => run.modifiers(run.rolls.length - 1);

test('an Extra panics: it is Shaken, and spends its next turn running', () => {
  const run = cast(fight({ drone: { ...BRAWLER, distance: 0 } }), 'fear', 'drone', [...HIT, 3, 4]);
  expect([rollLabels(run).at(-1), facts(run, 'drone').Distance]).toEqual(['Drone · Recover', '6']);
  expect(rollLabels(run.act('wait', { faces: [1] }))).toEqual(['Drone · Strike Sparks']);
});

test.each([
  [1, { Surge: 2 }, {}],
  [3, { Surge: 2 }, {}],
  [4, { Distracted: -2 }, {}],
  [6, { Distracted: -2 }, {}],
  [18, { Phobia: -1 }, { Phobia: -1 }],
  [19, { Phobia: -1 }, { Phobia: -1 }],
  [20, { Phobia: -2 }, { Phobia: -2 }],
])("a %i on the Fear Table gives a Wild Card's next shot %j, and the one after %j", (face, next, later) => {
  const run = scared(face, 1, 1);
  expect([lastModifiers(run), lastModifiers(run.act('wait', { faces: [1, 1] }))]).toEqual([next, later]);
});

test.each([7, 9])('a %i leaves it Vulnerable', (face) => {
  const run = cast(fight({ drone: { wildCard: true } }), 'fear', 'drone', [...HIT, ...FAILS, face]);
  expect(cast(run, 'bolt', 'drone', [1, 2]).modifiers()).toEqual({ Vulnerable: 2 });
});

test.each([
  [10, 'Drone · Recover'],
  [12, 'Drone · Recover'],
  [13, 'Drone · Shake off Stun'],
])('after a %i it has to make the roll "%s" before it can shoot', (face, label) => {
  expect(rollLabels(scared(face, ...FAILS)).at(-1)).toBe(label);
});

test.each([16, 17])('a %i panics it', (face) => {
  expect(scared(face, ...HIT).said).toContain('Drone runs 6 inches away.');
});

test.each([14, 15])('a %i makes it Hesitant, and a second time it panics', (face) => {
  const run = fight({ drone: WILD, houseRules: { actionCards: true } }, { faces: ['KS', '2C'] });
  cast(run, 'fear', 'drone', [...HIT, ...FAILS, face, ...FAILS, 'QS', 'AS', '3C']);
  expect(run.state.order).toEqual(['sparks', 'drone']);
  cast(run, 'fear', 'drone', [...HIT, ...FAILS, face, ...HIT, 'JS', '4C', '5C']);
  expect(run.said).toContain('Drone runs 6 inches away.');
});

test('a raise adds 2, and on a 22 it rolls Vigor at −2, to be Stunned and not out of the fight', () => {
  const crashed = (...faces) =>
    cast(fight({ drone: { wildCard: true } }), 'fear', 'drone', [...RAISE, ...FAILS, 20, ...faces]);
  expect(standing(crashed(5, 2), 'drone').out).toBe('has crashed');
  expect(running(crashed(6, 2), 'drone')).toEqual(['stun']);
});
