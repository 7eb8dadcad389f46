import { expect, test } from 'vitest';
import { aim, cast, fight, HIT, MISS, points, running, SPARKS, standing } from './testing/fights.js';

const shielded = (drone = {}) => fight({ drone: { running: ['deflection', 'invisibility'], ...drone } });

/** Sparks has infected the drone, and it is the turn of a second decker. */
const infected = () => cast(fight({ others: [{ ...SPARKS, name: 'Flux' }] }), 'malware', 'drone', [...HIT, 3]);

test("Dispel ends one program, unless its caster's Hacking matches the total", () => {
  const dispelled = (face) => cast(shielded(), 'dispel', 'drone', [...HIT, face], { choices: ['invisibility'] });
  expect(standing(dispelled(4), 'drone').ended).toEqual(['invisibility']);
  expect(dispelled(5).said).toEqual(["Sparks's Dispel reaches Drone.", 'Invisibility holds.']);
});

test('for 3 PP more it goes after all of them', () => {
  const run = cast(shielded(), 'dispel', 'drone', [...HIT, 4, 4], { modifiers: ['all'] });
  expect([standing(run, 'drone').ended, points(run)]).toEqual([['deflection', 'invisibility'], 6]);
});

test('it is refused where there is nothing to end', () => {
  expect(() => aim(fight(), 'dispel').act('cast', { target: 'drone' })).toThrow('has no program that you can end');
});

test("it removes another decker's Malware", () => {
  expect(running(cast(infected(), 'dispel', 'drone', [...HIT, 4, 2]), 'drone')).toEqual([]);
});

test.each([
  ['the Firewall', MISS],
  ['its caster', [...HIT, 5, 2]],
])('a decker whose Dispel of Malware is stopped by %s gets no second try', (_, faces) => {
  const run = aim(cast(infected(), 'dispel', 'drone', faces).act('wait'), 'dispel');
  expect(() => run.act('cast', { target: 'drone' })).toThrow('has no program that you can end');
});
