import { describe, expect, test } from 'vitest';
import { rollLabels } from '../testing/runs.js';
import { ARMED, BRAWLER, cast, fight, HIT, MISS, pass, points, RAISE, standing } from './testing/fights.js';

const puppet = (hacking, plan = {}, setting = {}) =>
  cast(fight({ drone: ARMED, ...setting }), 'puppet', 'drone', [...hacking, 3], plan);

describe('orders', () => {
  test('a Puppet holds its fire for five rounds', () => {
    expect(rollLabels(pass(puppet(HIT), 3).act('wait'))).toEqual([]);
    expect(rollLabels(pass(puppet(HIT), 4).act('wait', { faces: [1] }))).toEqual(['Drone · Shoot Sparks']);
  });

  test('after a raise it attacks the foe that she names, until she calls it off', () => {
    const run = puppet(RAISE).act('order-attack', { target: 'drone/synth' });
    expect(rollLabels(run.act('wait', { faces: [3] }))).toEqual(['Drone · Shoot Synth']);
    expect(pass(run.act('order-hold', { target: 'drone' })).rolls).toEqual([]);
  });

  test('it stops once that foe is down', () => {
    const run = puppet(RAISE)
      .act('order-attack', { target: 'drone/synth' })
      .act('wait', { faces: [4, 5, 5] });
    expect([standing(run, 'synth').out, pass(run).rolls]).toEqual(['is down', []]);
  });

  test('without a raise it will not attack', () => {
    expect(() => puppet(HIT).act('order-attack', { target: 'drone/synth' })).toThrow('only harmless orders');
  });

  test('the GM rules on an order in her own words, and can refuse it only without a raise', () => {
    const told = (hacking, answer) =>
      puppet(hacking).act('order', { target: 'drone', words: 'Jump.', choices: [answer] });
    expect(told(HIT, 'refuses').said).toEqual(['Sparks orders Drone: “Jump.”', 'Drone will not do that.']);
    expect(() => told(RAISE, 'refuses')).toThrow('needs one of');
    expect(standing(told(RAISE, 'leaves'), 'drone').out).toBe('has obeyed, and left the fight');
  });

  test("its victim's own Deflection, Invisibility and Damage Field count against it", () => {
    const setOn = (drone, running, ...faces) =>
      puppet(RAISE, {}, { drone, guard: { running } })
        .act('order-attack', { target: 'drone/guard' })
        .act('wait', { faces });
    expect(setOn(ARMED, ['deflection', 'invisibility'], 7).modifiers()).toEqual({ Deflection: -2, Invisibility: -4 });
    expect(setOn(BRAWLER, ['damage-field'], 1, 3, 3).said).toContain('Drone is Shaken.');
  });
});

describe('Mind Rider', () => {
  const RIDDEN = { modifiers: ['mind-rider'] };

  test('for 1 PP she speaks through her Puppet, and the GM replies', () => {
    const run = puppet(HIT, RIDDEN).act('speak-through', { target: 'drone', words: 'Roof clear.', choices: ['aloud'] });
    expect([run.said[0], points(run), run.state.round]).toEqual(['Sparks speaks through Drone: “Roof clear.”', 7, 2]);
    expect(puppet(HIT).offered('speak-through', 'drone')).toBeUndefined();
  });

  test('she senses through it with Notice, and on a success the GM says what is there', () => {
    const sensed = (faces, choices) => puppet(HIT, RIDDEN).act('sense-through', { target: 'drone', faces, choices });
    expect(sensed(HIT, ['reveal/lab']).hacker.known.nodes).toEqual(['lab']);
    expect(sensed(MISS).said).toEqual(['Sparks makes out nothing of use.']);
    expect(puppet(HIT).offered('sense-through', 'drone')).toBeUndefined();
  });

  test('only with it do her orders reach the Puppet from inside a network', () => {
    const inside = (plan) =>
      puppet(HIT, plan, { hacker: { plugs: 'both' } })
        .act('breach', { target: 'lab', faces: RAISE })
        .offered('order', 'drone');
    expect([inside({}).closed, inside(RIDDEN).closed]).toEqual([expect.stringContaining('Log out first'), undefined]);
  });
});
