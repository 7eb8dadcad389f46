import { expect, test } from 'vitest';
import { breached } from '../testing/runs.js';
import { cast, fight, HIT, pass, points, RAISE, withEdges } from './testing/fights.js';

test("a Joker from the GM's own cards gives a Benny, Power Surge, and +2 for the round", () => {
  const run = cast(fight(withEdges('Power Surge')), 'invisibility', 'sparks', HIT).act('joker', { target: 'sparks' });
  expect([run.hacker.bennies, points(run)]).toEqual([1, 10]);
  expect(() => run.act('joker', { target: 'sparks' })).toThrow();
  expect(cast(run, 'sound', 'sparks', HIT).modifiers()).toEqual({ Joker: 2 });
  expect(cast(run, 'sound', 'sparks', HIT).modifiers()).toEqual({});
});

test('a jockey whom the rest of the crew has Shaken can be taken over from', () => {
  const devices = [{ name: 'Van', kind: 'vehicle', jockey: 'Marlow' }];
  const run = breached({ network: { devices }, hacker: { vci: true } });
  expect(run.offered('add-to-vci', 'van').closed).toContain('has to be Shaken');
  const { move } = run.view('gm').actions.find((one) => one.move.action === 'shake-operator');
  expect(run.act(move.action, { target: move.target }).offered('add-to-vci', 'van').closed).toBeUndefined();
});

test('a drone sees through an Illusion on a Smarts roll, at −2 for a raise and −2 for Strong', () => {
  const run = cast(fight(), 'illusion', 'sparks', RAISE, { modifiers: ['strong'] });
  expect(run.act('doubt', { target: 'drone', faces: [7] }).said).toEqual([
    'Drone is taken in by the Illusion, and wastes its next attack on it.',
  ]);
  expect(run.act('doubt', { target: 'drone', faces: [9] }).said).toEqual(['Drone sees through the Illusion.']);
  expect(() => pass(run, 4).act('doubt', { target: 'drone' })).toThrow();
});
