import { describe, expect, test } from 'vitest';
import { breached, sides } from '../testing/runs.js';

/** Inside a Rating 2 network with one device, Thing, and Hacking d8. */
function facing(device, { skills, ...hacker } = {}) {
  return breached({
    network: { devices: [{ name: 'Thing', ...device }] },
    hacker: { skills: { hacking: 'd8', ...skills }, ...hacker },
  });
}

const use = (run, action, faces) => run.act(action, { target: 'thing', faces });
const thing = (run) => run.view().nodes[0].assets[0];

describe('Operate', () => {
  test.each([
    ['electronics', { kind: 'door' }],
    ['electronics', { kind: 'comms' }],
    ['electronics', { kind: 'elevator' }],
    ['notice', { kind: 'camera' }],
    ['shooting', { kind: 'turret' }],
    ['driving', { kind: 'vehicle' }],
    ['boating', { kind: 'vehicle', skill: 'Boating' }],
    ['piloting', { kind: 'vehicle', skill: 'Piloting' }],
    ['healing', { skill: 'Healing' }],
  ])('is a roll of %s against 4 for %j', (skill, device) => {
    const run = use(facing(device, { skills: { [skill]: 'd12' } }), 'operate', [4, 2]);
    expect(sides(run)).toEqual([12, 6]);
    expect(run.said).toContain('Neon operates Thing.');
  });

  test('cannot be tried unskilled', () => {
    expect(() => use(facing({ kind: 'turret' }), 'operate')).toThrow('It needs the Shooting skill.');
  });

  test('switches a device on a success, and back on the next', () => {
    const run = facing({ kind: 'door' }, { skills: { electronics: 'd8' } });
    expect(thing(use(run, 'operate', [4, 2])).state).toBe('open');
    expect(thing(use(run, 'operate', [4, 2])).state).toBe('locked');
  });

  test('changes nothing on a failure', () => {
    const run = facing({ kind: 'door' }, { skills: { electronics: 'd8' } });
    expect(thing(use(run, 'operate', [3, 2])).state).toBe('locked');
  });

  test('shows what a camera sees', () => {
    const run = facing({ kind: 'camera', text: 'An empty hall.' });
    expect(thing(run).text).toBeUndefined();
    expect(thing(use(run, 'operate', [3, 4])).text).toBe('An empty hall.');
  });

  test('needs a drone to be on the VCI, and then Piloting', () => {
    const run = facing({ kind: 'drone' }, { vci: true, skills: { piloting: 'd12' } });
    expect(() => use(run, 'operate')).toThrow('taken over first');
    use(run, 'add-to-vci', [5, 2]);
    expect(sides(use(run, 'operate', [4, 2]))).toEqual([12, 6]);
  });
});

describe('Disable', () => {
  test('is a Hacking roll against 4, and takes one action', () => {
    const run = use(facing({ kind: 'turret' }), 'disable', [4, 2]);
    expect(sides(run)).toEqual([8, 6]);
    expect(thing(run).state).toBe('disabled');
    expect(run.state.round).toBe(3);
  });

  test('leaves the device working on a failure', () => {
    expect(thing(use(facing({ kind: 'turret' }), 'disable', [3, 2])).state).toBe('armed');
  });

  test('takes another skill if the GM names one, such as Science for a reactor', () => {
    const run = facing({ disableWith: 'Science' }, { skills: { science: 'd10' } });
    expect(sides(use(run, 'disable', [4, 2]))).toEqual([10, 6]);
  });

  test.each(['operate', 'edit', 'add-to-vci'])('leaves a device that nobody can %s', (action) => {
    const run = use(facing({ kind: 'vehicle' }, { vci: true, skills: { driving: 'd8' } }), 'disable', [4, 2]);
    expect(() => use(run, action)).toThrow('It is disabled.');
  });
});

describe('adding a device to the VCI', () => {
  const takes = (device, faces) => use(facing(device, { vci: true }), 'add-to-vci', faces).hacker.vci.length > 0;

  test('needs a VCI', () => {
    expect(() => use(facing({ kind: 'drone' }), 'add-to-vci')).toThrow('It needs a vehicle control interface (VCI).');
  });

  test('works only on drones and vehicles', () => {
    expect(facing({ kind: 'door' }, { vci: true }).offered('add-to-vci', 'thing')).toBeUndefined();
  });

  test("is Hacking against the device's own Firewall", () => {
    expect(takes({ kind: 'drone', firewall: 7 }, [7, 2])).toBe(true);
    expect(takes({ kind: 'drone', firewall: 7 }, [6, 2])).toBe(false);
  });

  test("is against the network's Firewall when the device has none", () => {
    expect(takes({ kind: 'vehicle' }, [5, 2])).toBe(true);
    expect(takes({ kind: 'vehicle' }, [4, 2])).toBe(false);
  });

  test('has to wait until a jockey who is piloting it is Shaken', () => {
    const run = facing({ kind: 'drone', jockey: 'Ace' }, { vci: true });
    expect(() => use(run, 'add-to-vci')).toThrow('Ace is piloting it');
    run.act('ice-pick', { faces: [4, 2] }).act('strike', { target: 'thing/jockey', faces: [5, 2, 2, 3] });
    expect(use(run, 'add-to-vci', [5, 2, 3]).hacker.vci).toEqual(['thing']);
  });

  test('is out of reach again once the jockey recovers', () => {
    const run = facing({ kind: 'drone', jockey: 'Ace' }, { vci: true })
      .act('ice-pick', { faces: [4, 2] })
      .act('strike', { target: 'thing/jockey', faces: [5, 2, 2, 3] })
      .act('wait', { faces: [4] });
    expect(() => use(run, 'add-to-vci')).toThrow('Ace is piloting it');
  });
});
