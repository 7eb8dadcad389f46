import { describe, expect, test } from 'vitest';
import { cast, fight, HIT, RAISE, running, standing } from './testing/fights.js';

/** The drone has no dice at all. */
const bare = (drone = {}) => fight({ drone: { traits: {}, ...drone } });

describe('where the scenario gives no die, the GM is asked', () => {
  test.each([
    ['success', []],
    ['failure', ['stun']],
  ])('whether a victim resists, and is told the number: %s', (answer, left) => {
    const run = cast(bare(), 'stun', 'drone', RAISE, { choices: [answer] });
    expect(() => cast(bare(), 'stun', 'drone', RAISE)).toThrow('it needs a Vigor roll of 6 or more');
    expect(running(run, 'drone')).toEqual(left);
  });

  test.each([
    [6, []],
    [5, ['stun']],
  ])('and can pick a die, which is rolled with its modifiers: a %i', (face, left) => {
    const run = cast(bare(), 'stun', 'drone', [...RAISE, face], { choices: ['d10'] });
    expect([run.rolls[1].dice[0].die.sides, run.modifiers(1)]).toEqual([10, { Raise: -2 }]);
    expect(running(run, 'drone')).toEqual(left);
  });

  test.each([
    ['near-miss', 'harmless orders'],
    ['failure', 'any order'],
  ])('how far an opposed roll falls short of a raise: %s', (answer, obeys) => {
    expect(cast(bare(), 'puppet', 'drone', RAISE, { choices: [answer] }).said[0]).toContain(obeys);
  });

  test.each([
    ['success', 'Deflection holds.'],
    ['failure', 'Deflection ends for Drone.'],
  ])('whether a caster keeps a program up against Dispel: %s', (answer, result) => {
    const run = cast(bare({ running: ['deflection'] }), 'dispel', 'drone', HIT, { choices: [answer] });
    expect(run.said[1]).toBe(result);
  });

  test('whether a victim survives Malware, by a number that counts its Fatigue', () => {
    const run = cast(bare(), 'malware', 'drone', HIT, { choices: ['failure'] });
    run.act('sunset').act('sunset');
    expect(run.act('sunset', { choices: ['success'] }).said).toContain('Drone survives another day of Malware.');
    expect(() => run.act('sunset')).toThrow('a Vigor roll of 6 or more');
    expect(run.act('sunset', { choices: ['failure'] }).said).toContain('Drone is dead.');
  });

  test.each([
    ['success', undefined],
    ['failure', 'has crashed'],
  ])('whether a Wild Card survives a crash on the Fear Table: %s', (answer, out) => {
    const run = cast(bare({ wildCard: true }), 'fear', 'drone', [...RAISE, 20], { choices: ['failure', answer] });
    expect(standing(run, 'drone')?.out).toBe(out);
  });

  test.each([
    ['success', 'sees through the Illusion'],
    ['failure', 'is taken in'],
  ])('whether a drone doubts an Illusion: %s', (answer, result) => {
    const run = cast(bare(), 'illusion', 'sparks', HIT);
    expect(run.act('doubt', { target: 'drone', choices: [answer] }).said[0]).toContain(result);
  });

  test('whether a foe stands firm against talk', () => {
    const run = cast(bare(), 'speak-language', 'sparks', HIT);
    run.act('talk', { target: 'drone', faces: [7, 2], choices: ['success'] });
    expect(run.said.at(-1)).toBe('Drone is unmoved.');
  });
});
