import { describe, expect, test } from 'vitest';
import { breached, effects, hunted, outside, rollLabels, sides } from '../testing/runs.js';

const SUCCESS = [4, 2];
const RAISE = [9, 2];
const FAIL = [3, 2];

describe('an IC-Breaker', () => {
  test('cannot run before the breach', () => {
    expect(outside().offered('counter')).toBeUndefined();
  });

  test('is a Hacking roll against 4 that any netrunner may make, and takes an action', () => {
    const run = breached({ network: { rating: 5 }, hacker: { skills: { hacking: 'd10' } } });
    run.act('net-shield', { faces: SUCCESS });
    expect(sides(run)).toEqual([10, 6]);
    expect(effects(run)).toEqual({ 'Net Shield': 'Armor +2' });
    expect(run.state.round).toBe(3);
  });

  test('that is set up early and fails trips security, and does not run', () => {
    expect(effects(breached().act('net-shield', { faces: FAIL }))).toEqual({ Alarm: true });
  });

  test('does not stack with its own kind: the best counts', () => {
    const run = breached().act('net-shield', { faces: SUCCESS });
    expect(effects(run.act('net-shield', { faces: SUCCESS }))).toEqual({ 'Net Shield': 'Armor +2' });
    expect(effects(run.act('net-shield', { faces: RAISE }))).toEqual({ 'Net Shield': 'Armor +4' });
    expect(() => run.act('net-shield')).toThrow('full strength');
  });

  test('keeps running when a try for a raise fails', () => {
    const run = breached().act('net-shield', { faces: SUCCESS }).act('net-shield', { faces: FAIL });
    expect(effects(run)['Net Shield']).toBe('Armor +2');
  });

  test('lasts until the logout', () => {
    const run = breached()
      .act('net-shield', { faces: SUCCESS })
      .act('logout', { faces: [3] });
    expect(effects(run.act('breach', { target: 'lab', faces: RAISE }))).toEqual({});
  });
});

describe.each([
  { grade: 'a success', faces: SUCCESS, bonus: 1, points: 2, damage: 6 },
  { grade: 'a raise', faces: RAISE, bonus: 2, points: 4, damage: 8 },
])('on $grade', ({ faces, bonus, points, damage }) => {
  /** Lab has found Neon, and attacks when she has acted. */
  const underFire = (breaker) =>
    breached()
      .act(breaker, { faces })
      .act('datamine', { target: 'lab', faces: FAIL })
      .act('datamine', { target: 'lab', faces: [...FAIL, 5] });

  test(`Breakout adds ${bonus} to Secure Logout, and to nothing else`, () => {
    const run = breached().act('breakout', { faces });
    expect(run.act('counter', { faces }).modifiers()).toEqual({});
    expect(run.act('secure-logout', { faces }).modifiers()).toEqual({ 'Rating 2 security': -2, Breakout: bonus });
  });

  test(`Counter cancels ${points} points of the security penalty, on any skill`, () => {
    const run = breached({ network: { rating: 5 } })
      .act('counter', { faces })
      .act('datamine', { target: 'lab', faces: FAIL })
      .act('datamine', { target: 'lab', faces: [...FAIL, ...FAIL] });
    expect(run.modifiers()).toEqual({ Alarm: -8, Counter: points });
  });

  test(`Firewall Booster adds ${bonus} to the Firewall that an attack has to meet`, () => {
    const run = underFire('firewall-booster').act('wait', { faces: [3 + bonus] });
    expect(run.rolls[0]).toMatchObject({ verdict: 'It fails', sum: expect.stringContaining(`against ${4 + bonus}`) });
  });

  test(`Net Shield adds Armor ${points} to Toughness`, () => {
    const run = underFire('net-shield').act('wait', { faces: [5, 3 + points, 1] });
    expect(run.rolls[1].verdict).toBe('Unharmed');
    expect(run.act('wait', { faces: [5, 3 + points, 2, 5, 2] }).rolls[1].verdict).toBe('Shaken');
  });

  test(`ICE Pick deals 2d${damage}`, () => {
    const run = breached({ network: { sysop: 'Kim' } })
      .act('ice-pick', { faces })
      .act('strike', { target: 'lab/sysop', faces: [5, 2, 1, 1] });
    expect(sides(run, 1)).toEqual([damage, damage]);
  });

  test(`Skillwire adds ${bonus} to one skill, and only to operate a device`, () => {
    const devices = [
      { name: 'Door', kind: 'door', disableWith: 'electronics' },
      { name: 'Eye', kind: 'camera' },
    ];
    const run = breached({ network: { devices } }).act('skillwire', { target: 'electronics', faces });
    expect(run.act('operate', { target: 'door', faces }).modifiers()).toEqual({ Skillwire: bonus });
    expect(run.act('operate', { target: 'eye', faces }).modifiers()).toEqual({});
    expect(run.act('disable', { target: 'door', faces }).modifiers()).toEqual({});
  });
});

test('Counter and the Hacker Edge never turn the penalty into a bonus', () => {
  const run = breached({ hacker: { edges: ['Hacker'] } })
    .act('counter', { faces: RAISE })
    .act('datamine', { target: 'lab', faces: FAIL })
    .act('breakout', { faces: [...SUCCESS, 3] });
  expect(run.modifiers()).toEqual({ Alarm: -2, Counter: 2 });
});

describe('a sysop', () => {
  const armed = (network = {}) =>
    breached({ network: { sysop: 'Kim', ...network } }).act('ice-pick', { faces: SUCCESS });
  const strike = (run, faces) => run.act('strike', { target: 'lab/sysop', faces });
  const kim = (run) => run.state.operators[0].condition;

  test('can be attacked only with an ICE Pick running', () => {
    expect(() => strike(breached({ network: { sysop: 'Kim' } }))).toThrow('ICE Pick');
  });

  test("is attacked with Hacking against the network's Firewall, and a miss trips security", () => {
    const run = strike(armed(), [4, 2]);
    expect(rollLabels(run)).toEqual(['Neon · Attack Kim']);
    expect(effects(run).Alarm).toBe(true);
  });

  test.each([
    [[2, 2], 'alert'],
    [[2, 3], 'shaken'],
    [[5, 3], 'shaken'],
    [[5, 4], 'down'],
  ])('has Toughness 5, and one Wound drops them: damage of %j leaves them %s', (damage, condition) => {
    expect(kim(strike(armed(), [5, 2, ...damage]))).toBe(condition);
  });

  test('has the Toughness that the scenario gives, if it gives one', () => {
    expect(kim(strike(armed({ sysop: { name: 'Kim', toughness: 10 } }), [5, 2, 5, 4]))).toBe('alert');
  });

  test('takes a d6 more from a raise on the attack', () => {
    expect(sides(strike(armed(), [...RAISE, 1, 1, 1]), 1)).toEqual([6, 6, 6]);
  });

  test('is dropped by being Shaken twice', () => {
    expect(kim(strike(strike(armed(), [5, 2, 2, 3]), [5, 2, 2, 3]))).toBe('down');
  });

  test("recovers with the Rating's dice", () => {
    const run = strike(armed({ rating: 3 }), [6, 2, 2, 3]).act('wait', { faces: [2, 4] });
    expect(sides(run)).toEqual([8, 6]);
    expect(kim(run)).toBe('alert');
  });

  const fighting = () => hunted({ network: { sysop: 'Kim' } }).act('ice-pick', { faces: [7, 2, 1] });

  test('who is dropped stops the attacks, but not the penalty', () => {
    const run = strike(fighting(), [7, 2, 5, 4]).act('breakout', { faces: RAISE });
    expect(rollLabels(run)).toEqual(['Neon · Breakout']);
    expect(run.modifiers()).toEqual({ Alarm: -2 });
  });

  test('who is Shaken stops the attacks until they recover', () => {
    const run = strike(fighting(), [7, 2, 2, 3]);
    expect(rollLabels(run.act('wait', { faces: [4, 1] }))).toEqual(['Kim · Recover', 'Lab · Attack']);
  });
});
