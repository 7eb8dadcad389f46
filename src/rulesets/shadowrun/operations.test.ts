import { describe, expect, test } from 'vitest';
import {
  act,
  attacked,
  browsed,
  DECK,
  effects,
  facing,
  hits,
  inside,
  sums,
  targets,
  versus,
  waitOut,
} from './testing/runs.js';

const stateOf = (run, device) => run.state.devices.find(({ id }) => id === device).state;

test.each([
  ['analyze', 'lab', 'full move', 'Computer 5', 3, 5],
  ['analyze', 'vault', 'full move', 'Computer 5', 3, 5],
  ['analyze', 'plans', 'full move', 'Computer 5', 3, 5],
  ['analyze', 'door', 'full move', 'Computer 5', 3, 5],
  ['search', 'lab', 'full move', 'Computer 5', 3, 5],
  ['browse', 'vault', 'full move', 'Computer 5', 8, 5],
  ['browse', 'feed', 'full move', 'Computer 5', 8, 5],
  ['edit', 'plans', 'full move', 'Programming 4', 8, 6],
  ['edit', 'camera', 'full move', 'Programming 4', 7, 6],
  ['edit', 'lab', 'full move', 'Programming 4', 7, 6],
  ['control', 'door', 'half move', 'Decking 6', 7, 6],
  ['disable', 'vault', 'half move', 'Decking 6', 7, 6],
  ['download', 'plans', 'half move', 'Computer 5', 8, 6],
  ['upload', 'lab', 'half move', 'Computer 5', 8, 6],
  ['upload', 'vault', 'half move', 'Computer 5', 8, 6],
  ['load-icon', 'lab', 'half move', 'Computer 5', 7, 6],
  ['log-off', undefined, 'full move', 'Decking 6', 3, 6],
])('%s on %s is a %s action: %s against %i, resisted against %i', (action, target, cost, skill, subsystem, persona) => {
  const run = browsed();
  const dice = Number(skill.at(-1));
  expect(run.offered(action, target).cost).toMatch(new RegExp(`^${cost}`));
  act(run, action, target, versus(0, dice));
  expect(sums(run)).toEqual([`${skill}: ${dice} dice against ${subsystem}`, `Security 4: 4 dice against ${persona}`]);
});

describe('ties', () => {
  const door = (successes, houseRules) =>
    stateOf(act(browsed({ houseRules }), 'control', 'door', versus(successes, 6, successes)), 'door');

  test('an operation needs one net success', () => {
    expect(door(2)).toBe('locked');
  });

  test('tiesToDecker gives the decker a tie, but not a roll with no success', () => {
    expect(door(2, { tiesToDecker: true })).toBe('open');
    expect(door(0, { tiesToDecker: true })).toBe('locked');
  });
});

describe('timed tasks', () => {
  test.each([
    ['search', 5, 'Searching Lab', 10],
    ['browse', 5, 'Browsing Lab', 10],
    ['edit', 4, 'Editing Lab', 5],
  ])("%s has a stock base time, which the GM's replaces", (action, dice, label, turns) => {
    const begun = (host) => effects(act(inside({ host }), action, 'lab', versus(1, dice)))[label];
    expect(begun()).toBe(`${turns} turns`);
    expect(begun({ baseTimes: { [action]: 7 } })).toBe('7 turns');
  });

  test('a store or a file may have a base time of its own', () => {
    const host = {
      files: [{ name: 'Plans', editTime: 9 }],
      devices: [{ name: 'Vault', kind: 'datastore', browseTime: 3 }],
    };
    const run = act(act(browsed({ host }), 'browse', 'vault', versus(1, 5)), 'edit', 'plans', versus(1, 4));
    expect(effects(run)).toEqual({ 'Browsing Vault': '3 turns', 'Editing Plans': '9 turns' });
  });

  test('net successes divide into the base time, rounded up', () => {
    expect(effects(act(inside(), 'search', 'lab', versus(4, 5, 1)))).toEqual({ 'Searching Lab': '4 turns' });
  });

  test('with no net success, nothing begins and the action is spent', () => {
    const run = inside();
    const before = run.state.passes.length;
    expect(effects(act(run, 'search', 'lab', versus(1, 5, 1)))).toEqual({});
    expect(run.state.passes).toHaveLength(before - 1);
  });

  test("Search finds the host's resources, once its time is up", () => {
    const run = act(inside(), 'search', 'lab', versus(5, 5));
    expect(targets(run, 'control')).toEqual([]);
    expect(targets(waitOut(run, 2), 'control')).toEqual(['door', 'camera', 'drone', 'vault', 'feed']);
  });

  test('a listed device needs no Search', () => {
    expect(
      targets(inside({ host: { files: [{ name: 'Plans' }], devices: [{ name: 'Door', listed: true }] } }), 'control'),
    ).toEqual(['door']);
  });

  test.each([
    ['lab', 'plans'],
    ['vault', 'payroll'],
  ])('Browse on %s finds only its own files', (store, file) => {
    const run = inside();
    run.hacker.known.assets.push('vault');
    expect(targets(waitOut(act(run, 'browse', store, versus(5, 5)), 2), 'download')).toEqual([file]);
  });
});

describe('Edit', () => {
  test.each([
    ['camera', 'looped'],
    ['feed', 'at half speed'],
    ['vault', 'defaced'],
  ])('leaves the %s %s', (device, state) => {
    expect(stateOf(waitOut(act(browsed(), 'edit', device, versus(4, 4)), 2), device)).toBe(state);
  });

  test('cannot target an Active Icon', () => {
    expect(targets(facing(), 'edit')).toEqual(['plans', 'payroll', 'door', 'camera', 'drone', 'vault', 'feed', 'lab']);
  });

  test('leaves the decker able only to resist, until it is abandoned', () => {
    const run = act(facing(), 'edit', 'plans', versus(1, 4));
    const open = run.view().actions.filter(({ closed }) => !closed);
    expect(open.map(({ move }) => move.action).sort()).toEqual([
      'abandon',
      'hold',
      'jack-out',
      'something-else',
      'wait',
    ]);
    expect(sums(attacked(run, hits(0, 3), hits(0, 6)))[1]).toBe('Decking 6: 6 dice against 7');
    expect(act(run, 'abandon', 'edit/plans').offered('control', 'door').closed).toBeUndefined();
  });
});

describe('Control', () => {
  test.each([
    ['control', 'door', 'open'],
    ['control', 'drone', 'following orders'],
    ['control', 'feed', 'reset'],
    ['disable', 'feed', 'disabled'],
  ])('%s leaves the %s %s at once', (action, device, state) => {
    expect(stateOf(act(browsed(), action, device, versus(1, 6)), device)).toBe(state);
  });

  test('a disabled datastore gives up no file', () => {
    const run = act(browsed(), 'disable', 'vault', versus(1, 6));
    expect(run.offered('download', 'payroll').closed).toBe('Vault is disabled.');
  });
});

describe('I/O', () => {
  test('a download takes its size over the I/O speed, rounded up, whatever the successes', () => {
    const run = waitOut(act(browsed(), 'download', 'plans', versus(5, 5)), 3);
    expect(run.said).toContain('Ada downloads Plans.');
    expect(run.state.done).toEqual([0]);
  });

  test.each([
    [100, '3 turns', '4 turns'],
    [160, '2 turns', '2 turns'],
    [320, '1 turn', '1 turn'],
  ])('transfers of 250 and 70 Mp share an I/O of %i, and take %s and %s', (io, first, second) => {
    const run = browsed({ hacker: { deck: { ...DECK, io } } });
    act(act(run, 'download', 'plans', versus(1, 5)), 'download', 'payroll', versus(1, 5));
    expect(effects(run)).toEqual({ 'Downloading Plans': first, 'Downloading Payroll': second });
  });

  test('an upload goes to the datastore that the decker picks, and leaves it as it was', () => {
    const run = browsed({ objectives: ['Lab', 'Vault'].map((target) => ({ do: 'upload', target })) });
    expect(targets(run, 'upload')).toEqual(['lab', 'vault']);
    waitOut(act(run, 'upload', 'vault', versus(1, 5)), 1);
    expect([run.state.done, stateOf(run, 'vault')]).toEqual([[1], 'online']);
  });

  test('a datastore takes no upload before it is found, or once it is disabled', () => {
    expect(targets(inside(), 'upload')).toEqual(['lab']);
    expect(act(browsed(), 'disable', 'vault', versus(1, 6)).offered('upload', 'vault').closed).toBe('It is disabled.');
  });

  test.each(['upload', 'load-icon'])('%s plants what the decker brought', (action) => {
    const run = inside({ host: { uploadSize: 101 }, objectives: [{ do: action, target: 'Lab' }] });
    expect(waitOut(act(run, action, 'lab', versus(1, 5)), 2).state.done).toEqual([0]);
  });
});
