import { describe, expect, test } from 'vitest';
import { simulate } from '../../index.js';
import { GM } from '../../model/vocabulary.js';
import { Rehearsal } from '../testing/rehearsal.js';
import { autopilot } from './autopilot.js';
import { savage } from './index.js';
import { alarmed, breached, hunted, outside } from './testing/runs.js';

const move = (run) => run.advice('neon');

/** Plays the autopilot's moves, one for each list of faces, and names them. */
function flown(run, ...throws) {
  return throws.map((faces) => {
    const { action, target } = move(run);
    run.act(action, { target, faces });
    return action;
  });
}

describe('the autopilot', () => {
  test('finds the signal, gets in, takes the file and covers its tracks', () => {
    const run = outside({ hacker: { plugs: 'wireless' } });
    const moves = flown(run, [5, 2], [5, 2], [5, 2], [5, 2], [7, 2]);
    expect(moves).toEqual(['ping', 'identify', 'breach', 'datamine', 'secure-logout']);
    expect(run.debrief).toMatchObject({ won: true, noticed: false });
  });

  test.each([
    ['Lobby', 'download'],
    ['Vault', 'secure-logout'],
  ])('with the job done in the Lobby, and loot in the %s, its next move is %s', (home, action) => {
    const filesOf = (name) => (name === home ? [{ name: 'Loot', listed: true }] : []);
    const run = new Rehearsal(savage, {
      nodes: [
        { name: 'Lobby', rating: 1, entry: 'cabled', links: ['Vault'], files: filesOf('Lobby') },
        { name: 'Vault', rating: 1, entry: 'none', files: filesOf('Vault') },
      ],
      objectives: [
        { do: 'breach', target: 'Lobby' },
        { do: 'download', target: 'Loot', optional: true },
      ],
      hackers: [{ name: 'Neon', skills: { hacking: 'd8' }, plugs: 'cabled' }],
    });
    expect(move(run.act('breach', { target: 'lobby', faces: [5, 2] })).action).toBe(action);
  });

  test('keeps trying after a failed ping', () => {
    expect(flown(outside({ hacker: { plugs: 'wireless' } }), [2, 3], [5, 2])).toEqual(['ping', 'keep-trying']);
  });

  test('with both kinds of plug, takes the cable to a sleeping network and wireless to an active one', () => {
    const hacker = { plugs: 'both' };
    expect(flown(outside({ hacker }), [5, 2])).toEqual(['breach']);
    const active = outside({ hacker, network: { alarm: true } });
    expect(flown(active, [5, 2], [7, 2], [7, 2, 3])).toEqual(['ping', 'identify', 'breach']);
  });

  test('falls back on the cable when the ping shows that an active network has no signal', () => {
    const run = outside({ hacker: { plugs: 'both' }, network: { alarm: true, entry: 'cabled' } });
    expect(flown(run, [5, 2], [7, 2, 3])).toEqual(['ping', 'breach']);
  });

  test('runs Counter once security is active, unless time is short', () => {
    expect(move(alarmed()).action).toBe('counter');
    expect(move(alarmed({ deadline: 7 })).action).toBe('datamine');
  });

  test('runs Counter before it enters a network that is active already', () => {
    const nodes = [
      { name: 'Lab', links: ['Vault'] },
      { name: 'Vault', alarm: true, files: [{ name: 'Plans' }] },
    ];
    expect(flown(breached({ nodes }), [5, 2], [7, 2, 2])).toEqual(['counter', 'breach']);
  });

  test('declares two actions to take the file and still log out ahead of the guards', () => {
    const run = hunted({ guards: { exact: 2 }, network: { files: [{ name: 'Plans', listed: true }] } });
    expect(flown(run, [], [], [2])).toEqual(['multi-action', 'download', 'logout']);
    expect(run.debrief.won).toBe(true);
  });

  test('spends a Benny on a breach only when it has no round to spare', () => {
    const question = { actor: 'neon', topic: 'reroll', about: 'breach' };
    const answer = (deadline) =>
      autopilot.answer(outside({ deadline, hacker: { bennies: 2 } }), question, [{ id: 'benny' }, { id: 'keep' }]);
    expect([answer(5), answer(6)]).toEqual(['benny', 'keep']);
  });

  test('does not bother to cover its tracks once the alarm is ringing', () => {
    expect(move(alarmed({ objectives: [{ do: 'breach', target: 'Lab' }] })).action).toBe('logout');
  });

  test('gives up at three Wounds, or when the guards are a round away', () => {
    const wounded = hunted();
    wounded.hacker.wounds = 3;
    expect(move(wounded).action).toBe('logout');
    expect(move(hunted({ guards: { exact: 2 } })).action).toBe('logout');
  });

  test('shakes a jockey to take over their drone', () => {
    const run = breached({
      hacker: { vci: true },
      network: { devices: [{ name: 'Wasp', kind: 'drone', jockey: 'Ace' }] },
      objectives: [{ do: 'add-to-vci', target: 'Wasp' }],
    });
    expect(flown(run, [5, 2], [5, 2, 2, 3], [5, 2, 3])).toEqual(['ice-pick', 'strike', 'add-to-vci']);
  });

  test('assumes that guards who arrive catch the hacker', () => {
    const options = [{ id: 'caught' }, { id: 'held-off' }];
    expect(autopilot.answer(hunted(), { actor: GM, topic: 'guards' }, options)).toBe('caught');
  });

  test('spends its last Benny on a manipulation, unless it has been traced and may need to Soak', () => {
    const answer = (run) => {
      run.hacker.bennies = 1;
      const question = { actor: 'neon', topic: 'reroll', about: 'datamine' };
      return autopilot.answer(run, question, [{ id: 'benny' }, { id: 'keep' }]);
    };
    expect([answer(breached()), answer(hunted({ guards: { exact: 9 } }))]).toEqual(['benny', 'keep']);
  });
});

describe('the autopilot knows only what the hacker knows', () => {
  const hiddenIn = (holder, whereabouts) =>
    outside({
      nodes: ['Lab', 'Vault'].map((name) => ({ name, files: name === holder ? [{ name: 'Plans' }] : [] })),
      objectives: [{ do: 'download', target: 'Plans', whereabouts }],
    });

  test('it goes straight to the network that the briefing names', () => {
    expect(move(hiddenIn('Vault', 'known'))).toEqual({ action: 'breach', target: 'vault' });
  });

  test('it searches in the same way wherever an unbriefed file is', () => {
    for (const holder of ['Lab', 'Vault']) {
      const run = hiddenIn(holder, 'unknown');
      expect(move(run)).toEqual({ action: 'breach', target: 'lab' });
      run.act('breach', { target: 'lab', faces: [5, 2] });
      expect(move(run)).toEqual({ action: 'datamine', target: 'lab' });
    }
  });

  const firstTried = (second) =>
    move(
      outside({
        nodes: [
          { name: 'Lab', rating: 2, files: [{ name: 'Plans' }] },
          { name: 'Vault', ...second },
        ],
        objectives: [{ do: 'download', target: 'Plans', whereabouts: 'unknown' }],
      }),
    ).target;

  test('it tries the weakest network first, but cannot see a secret Rating', () => {
    expect(firstTried({ rating: 1 })).toBe('vault');
    expect(firstTried({ rating: 1, secret: true })).toBe(firstTried({ rating: 5, secret: true }));
  });

  test('it picks a branch without knowing which one leads on to the target', () => {
    const branch = (before) =>
      move(
        breached({
          nodes: [
            { name: 'Lab', links: ['East', 'West'] },
            { name: 'East' },
            { name: 'West' },
            { name: 'Vault', links: [before], files: [{ name: 'Plans' }] },
          ],
        }),
      );
    expect(branch('West')).toEqual(branch('East'));
  });
});

describe('a wireless d8 hacker with three Bennies, after one file', () => {
  const wins = (network) =>
    simulate(outside({ network, hacker: { bennies: 3, plugs: 'wireless' } }).scenario, { runs: 1000, seed: 1 }).won
      .probability;

  test('beats a sleeping Rating 5 at least nine times in ten', () => {
    expect(wins({ rating: 5 })).toBeGreaterThan(0.9);
  });

  test('finds each Rating harder than the last when security starts active', () => {
    const [two, three, four] = [2, 3, 4].map((rating) => wins({ rating, alarm: true }));
    expect(two).toBeGreaterThan(three + 0.2);
    expect(three).toBeGreaterThan(four + 0.05);
  });
});

describe('the autopilot gives up, and neither waits nor comes back, when', () => {
  const job = (goal, device, hacker) => ({
    network: { devices: [{ name: 'Rig', ...device }] },
    objectives: [{ do: goal, target: 'Rig' }],
    hacker,
  });

  test.each([
    ['the hacker lacks the skill', job('operate', { kind: 'turret' })],
    ['a drone needs a VCI that the hacker lacks', job('operate', { kind: 'drone' }, { skills: { piloting: 'd8' } })],
    ['the device cannot be taken over', job('add-to-vci', { kind: 'door' }, { vci: true })],
    ['it came in by cable, and has never pinged', job('operate', { kind: 'turret' }, { plugs: 'both' })],
  ])('%s', (_, setting) => {
    expect(flown(breached(setting), [11, 2], [])).toEqual(['secure-logout', 'leave']);
  });

  test('the drone has been disabled, whoever pilots it', () => {
    const run = breached(job('add-to-vci', { kind: 'drone', jockey: 'Rook' }, { vci: true }));
    run.act('disable', { target: 'rig', faces: [7, 2] });
    expect(flown(run, [11, 2], [])).toEqual(['secure-logout', 'leave']);
  });

  test.each(['known', 'unknown'])('no network leads to a file whose place is %s', (whereabouts) => {
    const run = breached({
      nodes: [
        { name: 'Lab', rating: 1 },
        { name: 'Vault', entry: 'wireless', files: [{ name: 'Plans' }] },
      ],
      objectives: [{ do: 'download', target: 'Plans', whereabouts }],
    }).act('datamine', { target: 'lab', faces: [5, 2] });
    expect(flown(run, [11, 2], [])).toEqual(['secure-logout', 'leave']);
  });
});
