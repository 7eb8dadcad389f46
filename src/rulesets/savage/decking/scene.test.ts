import { describe, expect, test } from 'vitest';
import { autoplay } from '../../../run/autoplay.js';
import { logOf } from '../../../run/history.js';
import { startRun } from '../../../run/step.js';
import { applyCommand } from '../../../table/commands.js';
import { savage } from '../index.js';
import { NEON, rollLabels } from '../testing/runs.js';
import { ARMED, aim, cast, fight, HIT, standing } from './testing/fights.js';

const DEFEAT = [{ do: 'defeat', target: 'Drone' }];

describe("a target's turn", () => {
  test('an armed target shoots at the decker, whose worn armor counts', () => {
    const shot = (armor, faces) => fight({ drone: ARMED, hacker: { armor } }).act('wait', { faces }).hacker.shaken;
    expect(shot(0, [4, 3, 3, 2, 3])).toBe(true);
    expect(shot(2, [4, 3, 3])).toBe(false);
  });

  test('a Shaken target shoots only once it has made a Spirit roll', () => {
    const shaken = (...faces) => rollLabels(cast(fight({ drone: ARMED }), 'bolt', 'drone', [...HIT, 3, 3, ...faces]));
    expect(shaken(3).slice(2)).toEqual(['Drone · Recover']);
    expect(shaken(4, 1).slice(2)).toEqual(['Drone · Recover', 'Drone · Shoot Sparks']);
  });

  test('a target that goes down loses its turn, and meets the objective', () => {
    const run = cast(fight({ drone: ARMED, objectives: DEFEAT }), 'bolt', 'drone', [...HIT, 5, 5]);
    expect([run.state.round, run.view().objectives[0].done]).toEqual([2, true]);
  });

  test('the GM can end Shaken', () => {
    const run = cast(fight(), 'bolt', 'drone', [...HIT, 3, 3]).act('steady', { target: 'drone' });
    expect(standing(run, 'drone').shaken).toBe(false);
  });

  test("a netrunner who disables a target's device takes it out of the fight", () => {
    const network = { devices: [{ name: 'Link', kind: 'drone' }] };
    const run = fight({ network, drone: { device: 'Link' }, hacker: { ...NEON, programs: [], edges: [] } });
    run.act('breach', { target: 'lab', faces: [9, 2] }).act('disable', { target: 'link', faces: HIT });
    expect(standing(run, 'drone').out).toBeDefined();
  });
});

test('the hint sees through a program that the player has picked', () => {
  const advice = (program) => aim(fight(), program).advice();
  expect(['stun', 'deflection'].map(advice)).toEqual([
    { action: 'cast', target: 'drone' },
    { action: 'cast', target: 'sparks' },
  ]);
});

describe('at the table', () => {
  const act = (action, target) => ({ type: 'act', action, target });
  const roll = (faces) => ({ type: 'roll', faces });
  const add = (values) => ({ type: 'form', form: 'target', values });
  const crewLog = (run) => logOf(run.history, 'crew').map(({ text }) => text);

  function played(...commands) {
    const { scenario } = fight({ hacker: { bennies: 1 } });
    const realDice = { type: 'use-dice', hacker: 'sparks', real: true };
    return [realDice, ...commands].reduce(applyCommand, startRun(savage, scenario, 'fight'));
  }

  const atTheMule = [add({ name: 'Mule', kind: 'synth', firewall: '6' }), act('prepare', 'bolt'), act('cast', 'mule')];

  test('a name, a kind and a Firewall add a target, whose damage is then reported', () => {
    const said = crewLog(played(...atTheMule, roll('7 2'), roll('4 5')));
    expect(said).toEqual(expect.arrayContaining(['Mule enters the scene.', 'Mule takes 9 damage.']));
  });

  test('reported damage can be entered as a total', () => {
    const run = played(...atTheMule, roll('7 2'), { type: 'roll', figures: [12] });
    expect(crewLog(run)).toContain('Mule takes 12 damage.');
  });

  test('an added person is safe from starred programs', () => {
    expect(() => played(add({ name: 'Cop', kind: 'person' }), act('prepare', 'bolt'), act('cast', 'cop'))).toThrow(
      'only against drones and synths',
    );
  });

  test.each([
    ['no name', {}, /Name cannot be left empty/],
    ['a Firewall that is no number', { name: 'Mule', firewall: 'high' }, /Firewall cannot be/],
    ["another target's name", { name: 'Drone' }, /drone/i],
    ["a hacker's name", { name: 'Sparks' }, /sparks/i],
    ["a network's name", { name: 'Lab' }, /lab/i],
  ])('a target with %s is refused', (_, values, words) => {
    expect(() => played(add(values))).toThrow(words);
  });

  test('a card entered twice is refused, and the hand can be entered again', () => {
    const run = played(act('improvise', 'blind'), act('cast', 'drone'), roll('3 2'));
    expect(() => applyCommand(run, roll('AS AS 2C 3D 9H'))).toThrow(/AS|A♠/);
    expect(() => applyCommand(run, roll('joker joker joker 3D 9H'))).toThrow(/joker/i);
    const later = [roll('joker joker 2C 3D 9H'), roll('5 2')].reduce(applyCommand, run);
    expect(later.history.entry.state.hackers[0].bennies).toBe(1);
  });

  test.each([
    ['its own Bolt', { programs: ['bolt'] }, 'prepare'],
    ['Bolt on the fly', { programs: ['sound'], bennies: 20 }, 'improvise'],
  ])('the autopilot takes a drone out with %s', (_, hacker, action) => {
    const { scenario } = fight({ hacker, objectives: DEFEAT });
    const { run } = autoplay(startRun(savage, scenario, action));
    expect(crewLog(run)).toContain('Drone is down.');
  });
});
