import { describe, expect, test } from 'vitest';
import { alarmed, breached, effects, sides } from '../testing/runs.js';

const files = [{ name: 'Plans', text: 'A new arm.' }, { name: 'Payroll' }];
const mined = (setting = {}) =>
  breached({ network: { files }, ...setting }).act('datamine', { target: 'lab', faces: [4, 2] });
const assets = (run) => run.view().nodes[0].assets;

describe('Datamine', () => {
  test('is a Research roll against 4, not the Firewall, and turns up every file', () => {
    const run = mined({ hacker: { skills: { hacking: 'd8', research: 'd10' } } });
    expect(sides(run)).toEqual([10, 6]);
    expect(assets(run).map(({ name }) => name)).toEqual(['Plans', 'Payroll']);
  });

  test('costs one round on a failure, and finds nothing', () => {
    const run = breached().act('datamine', { target: 'lab', faces: [3, 2] });
    expect(run.state.round).toBe(3);
    expect(assets(run)).toEqual([]);
  });

  test('has to come before the download of a file that is not listed', () => {
    expect(() => breached().act('download', { target: 'plans' })).toThrow('not on the list');
  });

  test.each(['replace', 'edit'])('leaves one action and no roll to %s a file', (action) => {
    const run = mined({ objectives: [{ do: action, target: 'Plans' }] }).act(action, { target: 'plans' });
    expect(run.state.round).toBe(6);
    expect(run.view().objectives[0].done).toBe(true);
  });

  test("shows a file's text only after its download", () => {
    const run = mined({ objectives: [] });
    expect(assets(run)[0].text).toBeUndefined();
    expect(assets(run.act('download', { target: 'plans' }))[0].text).toBe('A new arm.');
  });
});

describe('Download, after a Datamine', () => {
  const plans = { do: 'download', target: 'Plans' };
  const payroll = { do: 'download', target: 'Payroll' };

  test('takes a round for each file, no roll and no tap, if the job needs nothing else', () => {
    const run = mined({ objectives: [plans, payroll] });
    expect([run.state.round, run.state.done]).toEqual([7, [0, 1]]);
  });

  test('leaves loot to the player', () => {
    expect(mined({ objectives: [plans, { ...payroll, optional: true }] }).hacker.known.read).toEqual(['plans']);
  });

  test.each([
    ['the job has other steps', { objectives: [plans, { do: 'backdoor', target: 'Lab' }] }],
    ['only a multi-action would meet the deadline', { objectives: [plans, payroll], deadline: 5 }],
  ])('waits for the player if %s', (_, setting) => {
    const run = mined(setting);
    expect([run.state.round, run.hacker.known.read]).toEqual([5, []]);
  });

  test('waits for the player while security searches', () => {
    const threeSearches = [2, 2, 2];
    const run = alarmed().act('datamine', { target: 'lab', faces: [7, 2, ...threeSearches] });
    expect([run.hacker.known.mined, run.hacker.known.read]).toEqual([['lab'], []]);
  });
});

describe('Edit, without a Datamine', () => {
  const network = { rating: 3, files: [{ name: 'Plans', listed: true }], devices: [{ name: 'Eye', kind: 'camera' }] };
  const hacker = { skills: { hacking: 'd10' } };

  test.each(['plans', 'eye'])('is a Hacking roll against 4, and takes 1 + Rating rounds: %s', (target) => {
    const run = breached({ network, hacker, objectives: [{ do: 'edit', target }] });
    run.act('edit', { target, faces: [4, 2] });
    expect(sides(run)).toEqual([10, 6]);
    expect(run.state.round).toBe(2 + 4);
    expect(run.view().objectives[0].done).toBe(true);
  });

  test('changes the state of a device', () => {
    expect(breached({ network }).act('edit', { target: 'eye', faces: [4, 2] }).said).toContain('Eye is now looped.');
  });

  test('costs one round on a failure, and changes nothing', () => {
    const run = breached({ network }).act('edit', { target: 'eye', faces: [3, 2] });
    expect(run.state).toMatchObject({ round: 3, devices: [{ state: 'recording' }] });
  });

  test('is the only way to change a listed file, since Replace needs the Datamine', () => {
    expect(() => breached({ network }).act('replace', { target: 'plans' })).toThrow('Datamine Lab first.');
  });
});

describe('a long task', () => {
  /** Lab finds Neon in the round of the roll, with two more to go. */
  const interrupted = () => alarmed().act('datamine', { target: 'lab', faces: [7, 2, 5] });

  test('stops to ask the player when something happens, and allows no other action', () => {
    const run = interrupted();
    expect(effects(run).Busy).toBe('datamining Lab, with 2 rounds to go');
    expect(() => run.act('logout')).toThrow('middle of a long task');
  });

  test('goes on with no new roll', () => {
    const run = interrupted().act('work', { faces: [1, 1] });
    expect(run.said).toContain('Datamining Lab turns up Plans.');
    expect(run.state.round).toBe(6);
  });

  test('can be abandoned for free, which loses the work', () => {
    const run = interrupted().act('abandon');
    expect(run.state.round).toBe(4);
    expect(run.offered('datamine', 'lab').cost).toBe('Research · 3 rounds → finds its files');
    expect(run.offered('logout').closed).toBeUndefined();
  });

  test('makes no progress while the hacker is Shaken', () => {
    const run = interrupted().act('work', { faces: [5, 2, 3, 2, 3, 1, 5, 2] });
    expect(run.state.round).toBe(6);
    expect(effects(run).Busy).toBe('datamining Lab, with 1 round to go');
  });
});

test('Datamine is marked as the next step until the objective that it leads to is open', () => {
  const run = breached();
  expect(run.offered('datamine', 'lab').lead).toBe(true);
  expect(breached({ network: { files: [{ name: 'Plans', listed: true }] } }).offered('datamine', 'lab').lead).toBe(
    false,
  );
});
