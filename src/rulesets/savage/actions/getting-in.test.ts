import { describe, expect, test } from 'vitest';
import { breached, effects, onAir, outside, rollLabels, sides } from '../testing/runs.js';

const wireless = (setting = {}) =>
  outside({ hacker: { plugs: 'wireless', skills: { notice: 'd10', research: 'd12', hacking: 'd8' } }, ...setting });

describe('plugs', () => {
  test('a cable goes straight to the breach, with no ping and no Identify', () => {
    const run = outside();
    expect(run.offered('ping')).toBeUndefined();
    expect(run.offered('breach', 'lab').closed).toBeUndefined();
  });

  test('a cable needs a port, so it is no use against a wireless-only network', () => {
    expect(outside({ network: { entry: 'wireless' } }).offered('breach', 'lab')).toBeUndefined();
  });

  test('wireless has to ping, then identify, then breach', () => {
    const run = wireless();
    expect(run.offered('identify', 'lab')).toBeUndefined();
    run.act('ping', { faces: [4, 2] });
    expect(() => run.act('breach', { target: 'lab' })).toThrow('Identify its signal first.');
    run.act('identify', { target: 'lab', faces: [4, 2] }).act('breach', { target: 'lab', faces: [5, 2] });
    expect(run.hacker.sessions).toEqual([{ network: 'lab', plug: 'wireless' }]);
  });

  test('a hacker with both kinds uses the cable until the signal is identified', () => {
    expect(breached({ hacker: { plugs: 'both' } }).hacker.sessions[0].plug).toBe('cabled');
    expect(onAir({ hacker: { plugs: 'both' } }).hacker.sessions[0].plug).toBe('wireless');
  });
});

describe('a VR overlay', () => {
  const signed = (plugs) => outside({ hacker: { plugs }, network: { overlay: 'A neon koi.' } });
  const shows = (run) => JSON.stringify(run.view()).includes('A neon koi.');

  test('comes up with a successful ping, is told once, and stays on the map', () => {
    const run = signed('both').act('ping', { faces: [3, 2] });
    expect(shows(run)).toBe(false);
    expect(run.act('wait').act('ping', { faces: [4, 2] }).said).toContain('Lab has a VR overlay.');
    expect(run.act('wait').act('ping', { faces: [4, 2] }).said).toEqual(['In range: Lab.']);
    expect(shows(run)).toBe(true);
  });

  test('is never shown by a cable, even from inside', () => {
    const run = signed('cabled').act('breach', { target: 'lab', faces: [9, 2] });
    expect([shows(run), run.said]).toEqual([false, ['Neon is inside Lab.']]);
  });
});

describe('the Unplugged', () => {
  const unplugged = () => outside({ hacker: { plugs: 'both', hindrances: ['Unplugged (Major)'] } });

  test('have no plugs to ping or breach with, even at a network that they know of', () => {
    const run = unplugged();
    expect([run.offered('ping'), run.offered('breach', 'lab')]).toEqual([undefined, undefined]);
    run.hacker.known.nodes.push('lab');
    expect(() => run.act('breach', { target: 'lab' })).toThrow('You are Unplugged');
  });

  test('are advised to walk away, and not to wait for a signal', () => {
    expect(unplugged().advice()).toEqual({ action: 'leave' });
  });
});

describe('a ping', () => {
  test('is a free Notice roll', () => {
    const run = wireless().act('ping', { faces: [4, 2] });
    expect(sides(run)).toEqual([10, 6]);
    expect(run.state.round).toBe(1);
  });

  test('reveals every wireless network, and no other', () => {
    const nodes = [{ name: 'Lab' }, { name: 'Cafe', entry: 'wireless' }, { name: 'Safe', entry: 'cabled' }];
    const run = wireless({ nodes, objectives: [] }).act('ping', { faces: [4, 2] });
    expect(run.view().nodes.map(({ name }) => name)).toEqual(['Lab', 'Cafe']);
  });

  test('reveals nothing on a failure, and trips nothing', () => {
    const run = wireless().act('ping', { faces: [1, 1] });
    expect(run.view().nodes).toEqual([]);
    expect(run.state.alarms).toEqual([]);
  });

  test.each([
    [7, 0],
    [8, 1],
    [12, 2],
    [16, 3],
    [25, 3],
  ])('adds 1 to Identify for each raise, up to 3: a %i adds %i', (notice, bonus) => {
    const run = wireless()
      .act('ping', { faces: [notice, 2] })
      .act('identify', { target: 'lab', faces: [4, 2] });
    expect(run.modifiers().Ping ?? 0).toBe(bonus);
  });

  test('can be made only once a round', () => {
    const run = wireless().act('ping', { faces: [3, 2] });
    expect(() => run.act('ping')).toThrow('already pinged');
    expect(run.act('wait').offered('ping').closed).toBeUndefined();
  });

  test('replaces the last one, even if that was better', () => {
    const again = (faces) =>
      wireless()
        .act('ping', { faces: [16, 2] })
        .act('wait')
        .act('ping', { faces });
    expect(
      again([4, 2])
        .act('identify', { target: 'lab', faces: [4, 2] })
        .modifiers(),
    ).toEqual({});
    expect(() => again([3, 2]).act('identify', { target: 'lab' })).toThrow('Your latest ping failed.');
  });
});

describe('Identify', () => {
  const identify = (faces) =>
    wireless()
      .act('ping', { faces: [4, 2] })
      .act('identify', { target: 'lab', faces });

  test('is a Research roll against 4, and takes an action', () => {
    const run = identify([4, 2]);
    expect(sides(run)).toEqual([12, 6]);
    expect(run.state.round).toBe(2);
    expect(run.offered('breach', 'lab').closed).toBeUndefined();
  });

  test('can be tried again after a failure, which trips nothing', () => {
    const run = identify([3, 2]);
    expect(run.state.alarms).toEqual([]);
    expect(run.offered('breach', 'lab').closed).toBe('Identify its signal first.');
    expect(run.offered('identify', 'lab').closed).toBeUndefined();
  });
});

describe('a breach', () => {
  test('is a Hacking roll, and takes an action', () => {
    const run = breached({ hacker: { skills: { hacking: 'd10' } } });
    expect(sides(run)).toEqual([10, 6]);
    expect(run.state.round).toBe(2);
  });

  test('has to come before any manipulation or logout', () => {
    const run = outside({ network: { devices: [{ name: 'Door' }] } });
    expect(new Set(run.view().actions.map(({ move }) => move.action))).toEqual(
      new Set(['breach', 'leave', 'wait', 'multi-action', 'something-else']),
    );
  });

  test('shows the devices and the listed files, but no other files', () => {
    const files = [{ name: 'Plans' }, { name: 'Menu', listed: true }];
    const { assets } = breached({ network: { files, devices: [{ name: 'Door' }] } }).view().nodes[0];
    expect(assets.map(({ name }) => name).sort()).toEqual(['Door', 'Menu']);
  });

  test('that fails costs only the round', () => {
    const run = outside().act('breach', { target: 'lab', faces: [1, 1] });
    expect(run.state).toMatchObject({ round: 2, alarms: [] });
    expect(run.act('leave').debrief.noticed).toBe(false);
  });

  test.each([
    ['never', [1, 1], false],
    ['critical-failure', [2, 3], false],
    ['critical-failure', [1, 1], true],
    ['any-failure', [2, 3], true],
    ['any-failure', [1, 1], true],
    ['any-failure', [5, 2], false],
  ])('under the house rule breachAlarm: %s, on %j, activates security: %s', (breachAlarm, faces, active) => {
    const run = outside({ houseRules: { breachAlarm } }).act('breach', { target: 'lab', faces });
    expect(run.state.alarms.includes('lab')).toBe(active);
  });
});

describe('a backdoor', () => {
  const planted = (faces) => onAir().act('backdoor', { target: 'lab', faces });
  const RAISE = [9, 2];

  test('lets the hacker back in with no Identify, no breach and no action', () => {
    const run = planted([4, 2]).act('secure-logout', { faces: [7, 2] });
    const { round } = run.state;
    run.act('reenter', { target: 'lab' });
    expect(run.hacker.sessions).toEqual([{ network: 'lab', plug: 'wireless' }]);
    expect(run.state.round).toBe(round);
  });

  test('is not left by a failed Hacking roll', () => {
    const run = planted([3, 2]).act('logout', { faces: [3] });
    expect(run.offered('reenter', 'lab')).toBeUndefined();
  });

  test('gives no reroll without a raise', () => {
    expect(rollLabels(planted([7, 2]).act('counter', { faces: [2, 3] }))).toEqual(['Neon · Counter']);
  });

  test('gives one free reroll of a manipulation with a raise, and only one in all', () => {
    const run = planted(RAISE).act('datamine', { target: 'lab', faces: [2, 3, 5, 2], choices: ['backdoor'] });
    expect(effects(run).Alarm).toBeUndefined();
    expect(effects(run.act('counter', { faces: [2, 3] })).Alarm).toBe(true);
  });

  test('keeps its reroll through a logout, which cannot use it', () => {
    const run = planted(RAISE)
      .act('secure-logout', { faces: [2, 3] })
      .act('reenter', { target: 'lab' })
      .act('counter', { faces: [2, 3, 5, 2], choices: ['backdoor'] });
    expect(effects(run).Counter).toBeDefined();
  });

  test('cannot reroll a Critical Failure', () => {
    expect(effects(planted(RAISE).act('counter', { faces: [1, 1] })).Alarm).toBe(true);
  });

  test('does not get the hacker away from an alarm', () => {
    const run = planted([4, 2])
      .act('counter', { faces: [2, 3] })
      .act('logout', { faces: [3] });
    expect(effects(run.act('reenter', { target: 'lab' })).Alarm).toBe(true);
  });
});
