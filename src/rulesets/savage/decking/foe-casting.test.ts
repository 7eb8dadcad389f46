import { describe, expect, test } from 'vitest';
import { hint } from '../../../run/autoplay.js';
import { logOf } from '../../../run/history.js';
import { startRun } from '../../../run/step.js';
import { applyCommand } from '../../../table/commands.js';
import { viewOf } from '../../../views/seat-view.js';
import { savage } from '../index.js';
import { NEON, rollLabels, sides } from '../testing/runs.js';
import { ARMED, BRAWLER, cast, facts, fight, HIT, MISS, pass, running, standing, withEdges } from './testing/fights.js';

const facing = (programs, { drone, ...setting } = {}) => fight({ drone: { programs, ...drone }, ...setting });
const wait = (run, ...faces) => run.act('wait', { faces });

describe('a foe with programs', () => {
  test("rolls Hacking against the hacker's Firewall, and pays as a decker does", () => {
    const blinded = (face) => wait(facing(['blind'], { hacker: { firewall: 6 } }), face);
    expect([running(blinded(5), 'sparks'), standing(blinded(5), 'drone').spent]).toEqual([[], 1]);
    expect([running(blinded(6), 'sparks'), standing(blinded(6), 'drone').spent]).toEqual([['blind'], 2]);
  });

  test("is at −2 for a hacker's Arcane Resistance, and −2 or −4 for her Arcane Protection", () => {
    const guarded = (total) =>
      cast(facing(['blind'], withEdges('Arcane Resistance')), 'arcane-protection', 'sparks', [total, 2, 1]);
    expect(guarded(4).modifiers(1)).toEqual({ 'Arcane Resistance': -2, 'Arcane Protection': -2 });
    expect(guarded(9).modifiers(1)).toEqual({ 'Arcane Resistance': -2, 'Arcane Protection': -4 });
  });

  test('goes down its list, and shoots once it has no points or no use for them', () => {
    const run = facing(['deflection', 'blind'], { drone: { ...ARMED, programPoints: 3 } });
    expect(wait(run, 4).said).toContain('Drone runs Deflection for 5 rounds: −2 to ranged attacks on them.');
    expect(rollLabels(wait(run, 1))).toEqual(['Drone · Shoot Sparks']);
    expect(rollLabels(wait(run.act('rest'), 1))).toEqual(['Drone · Deflection on Drone']);
  });

  test("lowers a hacker's Hacking until her Spirit roll, which the autopilot makes", () => {
    const run = wait(facing(['lower-trait'], { drone: { programPoints: 3 } }), 4);
    expect(sides(cast(run, 'bolt', 'drone', MISS))).toEqual([6, 6]);
    expect(run.advice()).toEqual({ action: 'break-free', target: '1' });
    expect(sides(cast(run.act('break-free', { target: '1', faces: HIT }), 'bolt', 'drone', MISS))).toEqual([8, 6]);
  });

  test('Stuns a netrunner, whose body is Vulnerable', () => {
    const run = facing(['stun'], { drone: { programPoints: 2 }, hacker: { ...NEON, programs: [], edges: [] } });
    run.act('breach', { target: 'lab', faces: [9, 2, 2, ...MISS, ...HIT] });
    expect([run.modifiers(1), run.said]).toEqual([
      { Vulnerable: 2 },
      expect.arrayContaining(["Neon is Stunned by Drone's Stun."]),
    ]);
  });

  test('asks the GM who else is in an area', () => {
    const run = pass(facing(['confusion'], { others: [NEON] })).act('wait', {
      faces: [4],
      choices: ['neon', '@nobody'],
    });
    expect(['sparks', 'neon', 'brick'].map((id) => running(run, id))).toEqual([['confusion'], ['confusion'], []]);
  });

  test('says whom the area has caught so far, when it asks again', () => {
    const run = pass(facing(['confusion'], { others: [NEON] }));
    expect(() => run.act('wait', { choices: ['neon'] })).toThrow('on Sparks, and catches Neon. Who else');
  });

  test("aims a starred program at the crew's drones, and never at a hacker", () => {
    expect(pass(facing(['bolt'])).rolls).toEqual([]);
    const run = facing(['bolt'], { guard: { kind: 'drone', ally: true, toughness: 5 } });
    expect(wait(run, 4, 5, 5).said).toContain('Guard is down.');
  });

  test('cannot aim at an Unplugged hacker', () => {
    expect(rollLabels(wait(facing(['blind'], { hacker: { hindrances: ['Unplugged'] } }), 1))).toEqual([
      'Drone · Blind on Brick',
    ]);
  });

  test("dispels a decker's program, unless her Hacking matches it", () => {
    const dispelled = (...keep) =>
      running(cast(facing(['dispel']), 'divination', 'sparks', [...HIT, 5, ...keep]), 'sparks');
    expect([dispelled(4, 2), dispelled(5, 2)]).toEqual([[], ['divination']]);
  });

  test('has one try at dispelling Malware', () => {
    const run = cast(facing(['dispel']), 'malware', 'synth', [7, 2, 1, 2]);
    expect([rollLabels(run).at(-1), pass(run).rolls]).toEqual(['Drone · Dispel on Synth', []]);
  });

  test("opposes a decker's Dispel with its Hacking", () => {
    const blinded = () => wait(facing(['blind'], { drone: { programPoints: 2 } }), 4);
    const dispelled = (face) => running(cast(blinded(), 'dispel', 'sparks', [...HIT, face]), 'sparks');
    expect([dispelled(4), dispelled(5)]).toEqual([[], ['blind']]);
  });

  test('suffers Backlash on a Critical Failure', () => {
    const run = wait(facing(['blind'], { drone: { wildCard: true, running: ['deflection'] } }), 1, 1);
    expect(standing(run, 'drone')).toMatchObject({ fatigue: 1, ended: ['deflection'] });
  });

  test('takes its running programs down with it', () => {
    const run = wait(facing(['deflection'], { drone: { running: ['deflection'] } }), 4);
    expect(running(run, 'synth')).toEqual(['deflection']);
    expect(running(run.act('take-out', { target: 'drone' }), 'synth')).toEqual([]);
  });
});

describe('at the table', () => {
  const act = (action, target) => ({ type: 'act', action, target });
  const started = () => startRun(savage, facing(['blind'], { others: [{ ...NEON, firewall: 1 }] }).scenario, 'foe');

  test('the GM can pick its program and victim, and widen it to an area for 2 PP', () => {
    const byHand = [{ type: 'switch', which: 'defenders', on: true }, act('wait'), act('wait')];
    const asked = [...byHand, act('target-cast', 'blind/neon')].reduce(applyCommand, started());
    expect(viewOf(asked, 'gm').prompt.label).toBe('Drone runs Blind on Neon. Who else is caught?');
    expect(hint(asked, '@gm').option).toBe('@nobody');
    const run = ['sparks', '@nobody'].map((option) => ({ type: 'choose', option })).reduce(applyCommand, asked);
    expect(run.history.entry.state.targets[0].spent).toBe(4);
  });

  test("its roll against a hacker's Firewall is kept from her teammates", () => {
    const { history } = [act('wait'), act('wait')].reduce(applyCommand, started());
    const sees = (seat) => logOf(history, seat).some(({ roll }) => roll?.label === 'Drone · Blind on Sparks');
    expect([sees('hacker:sparks'), sees('hacker:neon')]).toEqual([true, false]);
  });
});

describe("a foe's running programs", () => {
  const under = (program, drone = {}) => fight({ drone: { running: [program], ...drone } });

  test('Deflection is −2 to a Bolt, and not to an area', () => {
    expect(cast(under('deflection'), 'bolt', 'drone', MISS).modifiers()).toEqual({ Deflection: -2 });
    expect(cast(under('deflection'), 'burst', 'drone', MISS).modifiers()).toEqual({});
  });

  test('Boost Trait raises its attack, until it is dispelled', () => {
    const run = under('boost-trait', ARMED);
    expect(sides(wait(run, 1))).toEqual([10]);
    expect(sides(cast(run, 'dispel', 'drone', [...HIT, 1, 1]), 2)).toEqual([8]);
  });

  test('Speed doubles its Pace', () => {
    const run = pass(under('speed', { ...BRAWLER, distance: 20 }));
    expect(facts(run, 'drone')).toMatchObject({ Pace: '12', Distance: '8' });
  });
});
