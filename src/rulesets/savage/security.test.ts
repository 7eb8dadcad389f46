import { describe, expect, test } from 'vitest';
import { logOf } from '../../run/history.js';
import { startRun } from '../../run/step.js';
import { applyCommand } from '../../table/commands.js';
import { scenarioFor } from '../testing/rehearsal.js';
import { savage } from './index.js';
import { alarmed, breached, effects, hunted, NEON, onAir, outside, rollLabels } from './testing/runs.js';

const FAIL = [2, 3];
const PASS = [7, 2];
const UNFOUND = [3];

/** A wireless Neon trips Lab's security in round 3, and is searched for in round 4. */
function searchedOnAir(notice, setting = {}) {
  return onAir(setting)
    .act('datamine', { target: 'lab', faces: FAIL })
    .act('datamine', { target: 'lab', faces: [...FAIL, notice] });
}

describe('security', () => {
  test('sleeps through successful manipulations, with no penalty and no search', () => {
    const run = breached().act('counter', { faces: PASS }).act('breakout', { faces: PASS });
    expect(rollLabels(run)).toEqual(['Neon · Breakout']);
    expect(run.modifiers()).toEqual({});
  });

  test.each([
    ['datamine', 'lab'],
    ['backdoor', 'lab'],
    ['counter', undefined],
    ['edit', 'van'],
    ['operate', 'van'],
    ['disable', 'van'],
    ['add-to-vci', 'van'],
  ])('activates on a failed manipulation: %s', (action, target) => {
    const run = breached({
      hacker: { vci: true, skills: { ...NEON.skills, driving: 'd8' } },
      network: { devices: [{ name: 'Van', kind: 'vehicle' }] },
    });
    expect(effects(run.act(action, { target, faces: FAIL })).Alarm).toBe(true);
  });

  test('can be active from the start, and then penalizes and searches on the breach', () => {
    const run = outside({ network: { alarm: true } }).act('breach', { target: 'lab', faces: [...FAIL, ...UNFOUND] });
    expect(run.modifiers()).toEqual({ Alarm: -2 });
    expect(rollLabels(run)).toEqual(['Neon · Breach Lab', 'Lab · Search']);
  });

  test('stays active when the hacker logs out and comes back', () => {
    const run = alarmed().act('logout', { faces: UNFOUND });
    run.act('breach', { target: 'lab', faces: [...PASS, ...UNFOUND] });
    expect(run.modifiers()).toEqual({ Alarm: -2 });
  });
});

describe('the Hacker Edge', () => {
  const setting = { hacker: { edges: ['Hacker'] }, network: { rating: 3 } };

  test('ignores 2 points of the security penalty on Hacking', () => {
    const run = alarmed(setting).act('breakout', { faces: [...PASS, 2, 3] });
    expect(run.modifiers()).toEqual({ Alarm: -4, 'Hacker Edge': 2 });
  });

  test('does nothing for other skills', () => {
    const run = alarmed(setting).act('datamine', { target: 'lab', faces: [...FAIL, 2, 3] });
    expect(run.modifiers()).toEqual({ Alarm: -4 });
  });

  test('is no bonus while security sleeps, and does not offset Wounds', () => {
    const run = breached(setting);
    run.hacker.wounds = 1;
    expect(run.act('breakout', { faces: PASS }).modifiers()).toEqual({ Wounds: -1 });
  });
});

describe('the search', () => {
  test('does not follow the action that tripped security', () => {
    expect(rollLabels(alarmed())).toEqual(['Neon · Datamine Lab']);
  });

  test('follows every later action, even one with no roll', () => {
    const run = alarmed({ network: { files: [{ name: 'Plans', listed: true }] } });
    expect(rollLabels(run.act('download', { target: 'plans', faces: UNFOUND }))).toEqual(['Lab · Search']);
  });

  test('is made in each round of a long task', () => {
    const run = alarmed().act('datamine', { target: 'lab', faces: [...PASS, 3, 3, 3] });
    expect(rollLabels(run).slice(1)).toEqual(['Lab · Search', 'Lab · Search', 'Lab · Search']);
  });

  test('does not follow a free action, or a turn in which the hacker does nothing', () => {
    const run = alarmed({ hacker: { plugs: 'both' } });
    expect(rollLabels(run.act('ping', { faces: PASS }))).toEqual(['Neon · Ping the area']);
    expect(run.act('wait').rolls).toEqual([]);
  });

  test('finds a cabled hacker exactly on a plain success, at no penalty', () => {
    const run = alarmed().act('breakout', { faces: [...PASS, 4] });
    expect(run.modifiers(1)).toEqual({});
    expect(effects(run).Located).toBe('exactly');
  });

  test.each([
    [5, undefined],
    [7, 'general area'],
    [9, 'general area'],
    [10, 'exactly'],
  ])('is at −2 against wireless, where only a raise is exact: a %i gives %s', (notice, located) => {
    const run = searchedOnAir(notice);
    expect(run.modifiers(1)).toEqual({ Wireless: -2 });
    expect(effects(run).Located).toBe(located);
  });

  test('goes on from the general area to the exact location, and never loses what it has', () => {
    const run = searchedOnAir(7);
    expect(effects(run.act('breakout', { faces: [...PASS, 1] })).Located).toBe('general area');
    expect(effects(run.act('counter', { faces: [...PASS, 10] })).Located).toBe('exactly');
  });

  test('stops once it has the exact location', () => {
    expect(rollLabels(hunted().act('breakout', { faces: [...PASS, 1] }))).toEqual(['Neon · Breakout', 'Lab · Attack']);
  });
});

describe('the attack', () => {
  test('does not come in the round in which the hacker is found', () => {
    expect(rollLabels(hunted())).toEqual(['Neon · Datamine Lab', 'Lab · Search']);
  });

  test('comes in every round after that, whether the hacker acts or not', () => {
    const run = hunted();
    expect(rollLabels(run.act('wait', { faces: [1] }))).toEqual(['Lab · Attack']);
    expect(rollLabels(run.act('wait', { faces: [1] }))).toEqual(['Lab · Attack']);
  });

  test("has to meet the hacker's Firewall, which is 4 by default", () => {
    expect(hunted().act('wait', { faces: [3] }).said).toContain("Lab attacks, and Neon's Firewall holds.");
    expect(hunted().act('wait', { faces: [4, 1, 1] }).said).toContain('Lab hits Neon, to no effect.');
  });

  test('has to meet the Firewall on the sheet, if it gives one', () => {
    const run = hunted({ hacker: { firewall: 6 } }).act('wait', { faces: [5] });
    expect(run.said).toContain("Lab attacks, and Neon's Firewall holds.");
  });

  test('cannot reach a hacker who has logged out', () => {
    const run = hunted().act('logout', { faces: UNFOUND }).act('wait');
    expect(run.rolls).toEqual([]);
  });

  test('needs more than the general area', () => {
    expect(searchedOnAir(7).act('wait').rolls).toEqual([]);
  });

  test('needs only the general area under the house rule attackNeeds: area', () => {
    const run = searchedOnAir(7, { houseRules: { attackNeeds: 'area' } }).act('wait', { faces: [1] });
    expect(rollLabels(run)).toEqual(['Lab · Attack']);
  });

  test('comes every round for each hacker who has been found', () => {
    const run = outside({ network: { alarm: true }, hackers: [NEON, { ...NEON, name: 'Zed' }] })
      .act('breach', { target: 'lab', faces: [...PASS, 5] })
      .act('breach', { target: 'lab', faces: [...PASS, 5] });
    for (const round of [3, 4]) {
      run.act('wait').act('wait', { faces: [1, 1] });
      expect(run.said.filter((line) => line.includes('attacks'))).toEqual([
        "Lab attacks, and Neon's Firewall holds.",
        "Lab attacks, and Zed's Firewall holds.",
      ]);
      expect(run.state.round).toBe(round);
    }
  });
});

describe('guards', () => {
  test('are 5 rounds away after an exact location, and 10 after a general one', () => {
    expect(hunted().said).toContain("Lab has Neon's exact location. Guards are 5 rounds away.");
    expect(searchedOnAir(7).said).toContain("Lab has Neon's general area. Guards are 10 rounds away.");
  });

  test('take the times that the scenario sets', () => {
    const guards = { exact: 2, area: 3 };
    expect(hunted({ guards }).hacker.guardsAt).toBe(3 + 2);
    expect(searchedOnAir(7, { guards }).hacker.guardsAt).toBe(4 + 3);
  });

  test('come sooner when the general area becomes an exact location, and never later', () => {
    const narrowed = (guards) => searchedOnAir(7, { guards }).act('breakout', { faces: [...PASS, 10] });
    expect(narrowed({}).hacker.guardsAt).toBe(5 + 5);
    expect(narrowed({ area: 3 }).hacker.guardsAt).toBe(4 + 3);
  });

  const lastRound = () =>
    hunted({ network: { rating: 1 } })
      .act('wait')
      .act('wait')
      .act('wait');

  test('arrive at the start of their round, and the run is lost if the GM says that the hacker is caught', () => {
    const run = lastRound().act('wait', { choices: ['caught'] });
    expect(run.state.round).toBe(3 + 5);
    expect(run.debrief).toMatchObject({ won: false, located: true, reason: 'Neon was caught by the guards.' });
  });

  test('can be held off by the crew, until more come', () => {
    const run = lastRound().act('wait', { choices: ['held-off'] });
    expect(effects(run).Guards).toBe('in 5 rounds');
  });

  test('still come for a hacker who has logged out but lingers', () => {
    const run = hunted({ guards: { exact: 3 } }).act('logout', { faces: UNFOUND });
    expect(run.act('wait', { choices: ['caught'] }).debrief.reason).toBe('Neon was caught by the guards.');
  });

  test('miss a hacker who logs out in the last round, even with the job undone', () => {
    const run = lastRound().act('logout', { faces: UNFOUND });
    expect(run.debrief).toMatchObject({ won: false, reason: 'Everyone got out, but the job is not done.' });
  });
});

test("against a secret network, a hacker still sees their own modifiers and none of the network's", () => {
  const network = { name: 'Lab', secret: true, modifiers: [{ label: 'Honeypot', value: -1 }] };
  const hacker = { ...NEON, modifiers: [{ label: 'Lucky deck', value: 1 }] };
  const run = startRun(savage, scenarioFor(savage, { nodes: [network], hackers: [hacker] }), 'seed');
  const [{ roll }] = logOf(applyCommand(run, { type: 'act', action: 'breach', target: 'lab' }).history, 'hacker:neon');
  expect([roll.modifiers, roll.sum]).toEqual([[{ label: 'Lucky deck', value: 1 }], undefined]);
});
