import { describe, expect, test } from 'vitest';
import {
  ADA,
  access,
  BO,
  by,
  CRITICAL,
  dice,
  effects,
  FUMBLE,
  facts,
  fixed,
  inside,
  kit,
  LAB,
  outside,
  penetrate,
  rollLabels,
  TRACED,
  UNTRACED,
  wait,
} from './testing/runs.js';

const FILES = ['menu', 'plans', 'payroll', 'kernel'];
const open = (run) => FILES.filter((file) => run.offered('download', file) && !run.offered('download', file).closed);
const retry = (run) => run.act('drop-offline').act('reconnect');

describe('Penetration', () => {
  test("is Hacking + Intrusion against the AI's Operation + Defensive software", () => {
    const run = inside();
    expect(run.rolls.map(({ sum }) => sum)).toEqual([
      expect.stringContaining('Hacking 10'),
      expect.stringContaining('Operation 10'),
    ]);
    expect([run.modifiers(0), run.modifiers(1)]).toEqual([{ Intrusion: 6 }, { Defensive: 6 }]);
  });

  test('comes before any task', () => {
    expect(open(outside())).toEqual([]);
  });

  test('needs a working Intrusion program', () => {
    const run = outside({ hacker: { software: [{ kind: 'defensive', complexity: 6 }] } });
    expect(run.offered('penetrate', 'lab').closed).toContain('Intrusion');
  });

  test.each([
    ['a win by 2', 'public', by(2), 1],
    ['a win by 3', 'limited', by(3), 2],
    ['a win by 5', 'full', by(5), 3],
    ['a critical success', 'total', CRITICAL, 4],
  ])('%s opens the files up to %s access, and starts no combat', (_, __, faces, reach) => {
    const run = penetrate(outside(), faces);
    expect(open(run)).toEqual(FILES.slice(0, reach));
    expect(effects(run)).toEqual({});
  });

  test('on a tie, the system recognizes the hacker and traces at once: Intrusion against Counter-Intrusion', () => {
    const run = penetrate(outside(), by(0), UNTRACED);
    expect([run.modifiers(2), run.modifiers(3)]).toEqual([{ Intrusion: 6 }, { 'Counter-Intrusion': 6 }]);
    expect(effects(run)).toEqual({ Spotted: 'Lab' });
    expect(access(run)).toBe('none');
  });

  test('a near miss can be retried at no penalty', () => {
    expect(penetrate(penetrate(outside(), by(1)), by(1)).modifiers()).toEqual({ Intrusion: 6 });
  });

  test('each time the hacker is recognized adds −1 to retries, across reconnections', () => {
    const run = retry(penetrate(outside(), by(0), UNTRACED));
    expect(penetrate(run, by(0), UNTRACED).modifiers().Retry).toBe(-1);
    expect(penetrate(retry(run), by(5)).modifiers().Retry).toBe(-2);
  });

  test.each([
    ['a near miss', by(2)],
    ['a critical failure that looks like one', FUMBLE],
  ])('the retry after %s is free even for a hacker who was recognized before, but no later one is', (_, faces) => {
    const run = penetrate(retry(penetrate(outside(), by(0), UNTRACED)), faces);
    expect(penetrate(run, by(3)).modifiers().Retry).toBeUndefined();
    expect(penetrate(run, by(6)).modifiers().Retry).toBe(-1);
  });

  test('a house rule removes the retry penalty', () => {
    const run = retry(penetrate(outside({ houseRules: { retryPenalty: false } }), by(0), UNTRACED));
    expect(penetrate(run, by(3)).modifiers()).toEqual({ Intrusion: 6 });
  });

  test('a worse result never lowers access, and a better one raises it', () => {
    const results = [by(1), FUMBLE, [...by(0), ...UNTRACED], by(5)];
    expect(results.map((faces) => access(penetrate(inside(), faces)))).toEqual([
      'limited',
      'limited',
      'limited',
      'full',
    ]);
  });

  test('cannot be tried during combat', () => {
    expect(fixed().offered('penetrate', 'lab').closed).toContain('takes a minute');
  });
});

describe('accounts', () => {
  test('an account sees what needs one level more, and nothing higher', () => {
    const run = inside();
    expect(run.offered('download', 'payroll').closed).toBe('It needs a full account.');
    expect(run.offered('download', 'kernel')).toBeUndefined();
  });

  test('a task takes a turn and no roll, and the AI ignores it', () => {
    const run = inside().act('download', { target: 'plans' });
    expect(run.state.round).toBe(3);
    expect(run.act('leave').debrief).toMatchObject({ won: true, noticed: false, located: false, harmed: false });
  });

  test.each([
    ['operate', 'open'],
    ['edit', 'keyed to the crew'],
    ['disable', 'disabled'],
  ])('to %s a door leaves it %s, and needs the access that it names', (action, state) => {
    const setting = { objectives: [{ do: action, target: 'Door' }] };
    expect(penetrate(outside(setting), by(1)).offered(action, 'door').closed).toBe('It needs a limited account.');
    const run = inside(setting).act(action, { target: 'door' });
    expect(run.state.devices[0].state).toBe(state);
    expect(run.act('leave').debrief.won).toBe(true);
  });

  test("trying something above one's access fails, and starts combat", () => {
    const run = fixed();
    expect(effects(run)).toEqual({ Spotted: 'Lab' });
    expect(run.hacker.known.read).toEqual([]);
  });

  test('with total control, even an attack starts no combat', () => {
    const run = penetrate(outside({ hacker: { software: kit({ kind: 'anti-system', complexity: 6 }) } }), CRITICAL);
    expect(run.offered('anti-system', 'lab').risk).toBeUndefined();
    expect(effects(run.act('anti-system', { target: 'lab', faces: by(3) }))).toEqual({});
  });

  test('a full account can create one for a teammate, and a limited one cannot', () => {
    const after = (margin) => wait(penetrate(outside({ hackers: [ADA, BO] }), by(margin)));
    expect(after(3).offered('create-account', 'lab/bo')).toBeUndefined();
    const run = after(5).act('create-account', { target: 'lab/bo' });
    expect(access(run, run.state.hackers[1])).toBe('full');
  });

  test('the debrief gives the weekly risk of an audit, for an account but not for public access', () => {
    const notes = (margin) => penetrate(outside(), by(margin)).act('leave').debrief.notes;
    // 3d shows 6 or less 20 times in 216, and 8 or less 56 times.
    expect([1, 3, 5].map(notes)).toEqual([[], [expect.stringContaining(' 9% ')], [expect.stringContaining(' 26% ')]]);
  });

  test('a linked system is reached through an account, and penetrated on its own', () => {
    const nodes = [
      { ...LAB, links: ['Vault'] },
      { name: 'Vault', files: [{ name: 'Will' }] },
    ];
    expect(penetrate(outside({ nodes }), by(1)).offered('penetrate', 'vault')).toBeUndefined();
    const run = penetrate(outside({ nodes }), by(5));
    expect(run.offered('download', 'will')).toBeUndefined();
    run.act('penetrate', { target: 'vault', faces: by(3) });
    expect(run.offered('download', 'will').closed).toBeUndefined();
  });

  test('only a real account meets the objective of getting one', () => {
    const objectives = [{ do: 'penetrate', target: 'Lab' }];
    const won = (margin) => penetrate(outside({ objectives }), by(margin)).act('leave').debrief.won;
    expect([2, 3].map(won)).toEqual([false, true]);
  });
});

describe('the authorities', () => {
  const toothless = { software: [{ kind: 'anti-software', complexity: 6, released: '2090-01' }] };

  test('a located hacker has five turns, and then the run is lost', () => {
    const run = penetrate(outside({ system: toothless }), by(0), TRACED);
    for (let turn = 0; turn < 4; turn++) wait(run);
    expect(effects(run).Located).toBe('leave now');
    expect(run.act('wait', { choices: ['caught'] }).debrief).toMatchObject({ won: false, located: true });
  });

  test('the scenario sets how many turns, and they are as many whether the trace comes before the hacker or after', () => {
    expect(effects(wait(fixed({ authorities: 3 }), TRACED)).Located).toBe('3 turns left');
    expect(effects(fixed({ authorities: 3, hacker: { dx: 4 } }, TRACED)).Located).toBe('3 turns left');
  });

  test('going offline does not call them off, and if the crew holds them off more come', () => {
    const run = wait(
      wait(fixed({ authorities: 2 }), TRACED)
        .act('drop-offline')
        .act('wait', { choices: ['held-off'] }),
    );
    expect(effects(run)).toEqual({ Offline: true, Located: 'leave now' });
  });

  test('a hacker who leaves in time wins, located', () => {
    const run = fixed().act('download', { target: 'plans', faces: TRACED }).act('leave');
    expect(run.debrief).toMatchObject({ won: true, noticed: true, located: true });
  });

  test('a hacker already located is not traced again', () => {
    const run = penetrate(retry(penetrate(outside(), by(0), TRACED)), dice(12, 10));
    expect(rollLabels(run)).toEqual(['Ada · Penetrate Lab', 'Lab · Resist']);
    expect(facts(run).Spotted).toBe(true);
  });
});
