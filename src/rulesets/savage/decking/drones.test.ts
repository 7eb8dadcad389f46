import { expect, test } from 'vitest';
import { NEON } from '../testing/runs.js';
import { ARMED, fight, HIT, MISS, RAISE, standing } from './testing/fights.js';

function inside(skills = { shooting: 'd10' }) {
  const network = { devices: [{ name: 'Link', kind: 'drone' }] };
  const hacker = { ...NEON, skills: { ...NEON.skills, ...skills }, vci: true, programs: [], edges: [] };
  return fight({ network, drone: { ...ARMED, device: 'Link' }, hacker }).act('breach', { target: 'lab', faces: RAISE });
}

const takenOver = (skills) => inside(skills).act('add-to-vci', { target: 'link', faces: RAISE });
const fire = (run, ...faces) => run.act('drone-fire', { target: 'drone/synth', faces });

test("a drone on a hacker's VCI fires on its old side, with her Shooting and its damage", () => {
  expect(inside().offered('drone-fire', 'drone/synth')).toBeUndefined();
  const run = fire(takenOver(), ...HIT, 5, 5);
  expect([run.rolls[0].dice[0].die.sides, standing(run, 'synth').out]).toEqual([10, 'is down']);
});

test('a miss activates security', () => {
  expect(fire(takenOver(), ...MISS).state.alarms).toEqual(['lab']);
});

test('it takes the Shooting skill, and a drone that still works', () => {
  expect(() => fire(takenOver({}))).toThrow('It needs the Shooting skill.');
  expect(() => fire(takenOver().act('disable', { target: 'link', faces: HIT }))).toThrow(/disabled/);
});
