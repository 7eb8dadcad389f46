import { describe, expect, test } from 'vitest';
import { amend } from '../../edits/amend.js';
import { logOf } from '../../run/history.js';
import { startRun } from '../../run/step.js';
import { palladium } from './index.js';
import {
  ADA,
  act,
  BO,
  effects,
  enter,
  FAIL,
  FOE,
  facts,
  failTo,
  fighting,
  foeKinds,
  inside,
  MISS,
  meters,
  onMap,
  outside,
  PASS,
  rollLabels,
  spotted,
  total,
  unhurried,
  wait,
} from './testing/runs.js';

const EXPOSED = [FAIL, FAIL];
const SCAN = { at: 1, do: 'scan' };

describe('the Security Total', () => {
  test('starts each run at 0, and rises by 1 for each failed skill roll, entry included', () => {
    const run = unhurried(outside());
    expect(total(run)).toBe(0);
    expect(total(enter(run, 'lab', FAIL))).toBe(1);
    expect(total(enter(run, 'lab', PASS))).toBe(1);
    expect(total(act(run, 'search', 'lab', FAIL))).toBe(2);
  });

  test('ignores a failed entry, and nothing else, under that house rule', () => {
    const run = enter(unhurried(outside({ houseRules: { failedEntryCounts: false } })), 'lab', FAIL);
    expect(total(run)).toBe(0);
    expect(total(act(enter(run, 'lab', PASS), 'search', 'lab', FAIL))).toBe(1);
  });

  test('ignores a missed strike', () => {
    expect(total(act(fighting(), 'shoot', FOE, MISS, MISS))).toBe(1);
  });

  test.each([
    ['is shared by linked nodes', { links: ['Lab'] }, '1'],
    ['is separate for an independent node', {}, '0'],
    ['is separate for a linked node that names another system', { links: ['Lab'], system: 'Annex' }, '0'],
    ['is shared by an independent node that names the same system', { system: 'Lab' }, '1'],
  ])('%s', (_, vault, expected) => {
    const run = act(inside({ beyond: [{ name: 'Vault', ...vault }] }), 'search', 'lab', FAIL);
    expect(facts(run, 'vault')['Security Total']).toBe(expected);
  });
});

describe('Security Steps', () => {
  test('the stock ones begin with a scan at 3', () => {
    expect(rollLabels(failTo(2, inside()))).toHaveLength(1);
    expect(rollLabels(failTo(3, inside(), PASS))[1]).toBe('Ada · Prowl');
  });

  test.each([
    [6, 'tracer'],
    [9, 'combat'],
    [12, 'administrator'],
  ])('at %i comes: %s', (at, kind) => {
    expect(foeKinds(failTo(at - 1, inside()))).toEqual([]);
    expect(foeKinds(failTo(at, inside()))).toEqual([kind]);
  });

  test('on a high color, the late ones bring lethal ICE and a lethal administrator', () => {
    const brown = () => inside({ node: { color: 'brown', stockIce: false } });
    expect([9, 12].map((at) => failTo(at, brown()).state.foes[0].lethal)).toEqual([true, true]);
  });

  test('at 12 every node is one color worse, and Black stays Black', () => {
    const run = failTo(12, inside({ beyond: [{ name: 'Vault', color: 'black', links: ['Lab'] }] }));
    expect(['lab', 'vault'].map((id) => onMap(run, id).caption)).toEqual(['Orange −15%', 'Black −60%']);
  });

  test('at 15 the system shuts down, which forces the Link Shock save', () => {
    const run = failTo(15, inside(), 14, 2);
    expect(run.debrief).toMatchObject({ won: false, notes: ['Ada has Link Shock for 2 hours.'] });
  });

  test('nobody can enter a system that has shut down', () => {
    const run = failTo(15, inside({ hackers: [ADA, BO] }), 14, 2);
    expect(run.offered('enter', 'lab').closed).toContain('shut down');
  });

  test("the GM's own replace the stock ones, and each is taken once", () => {
    const run = act(inside({ steps: [{ at: 1, ice: 'wrecker' }] }), 'search', 'lab', FAIL);
    for (let failures = 1; failures < 16; failures++) act(run, 'search', 'lab', FAIL);
    expect([total(run), foeKinds(run)]).toEqual([16, ['wrecker']]);
  });

  describe('an alert to the operators', () => {
    const alerted = (call, ...faces) =>
      inside({ steps: [{ at: 1, do: 'alert' }] }).act('search', {
        target: 'lab',
        choices: [call],
        faces: [FAIL, ...faces],
      });

    test('means that the run was noticed, even if they only watch', () => {
      expect(alerted('watch').act('jack-out').debrief.noticed).toBe(true);
    });

    test("brings an administrator or a shutdown, at the GM's call", () => {
      expect(foeKinds(alerted('jack-in'))).toEqual(['administrator']);
      expect(alerted('shutdown', 14, 1).debrief.reason).toContain('shutdown');
    });

    test('asks nothing where its step sends an administrator', () => {
      const steps = [{ at: 1, do: 'alert', ice: 'administrator' }];
      expect(foeKinds(failTo(1, inside({ steps })))).toEqual(['administrator']);
    });
  });

  test('the failures in a scan can bring on the next step', () => {
    const run = failTo(1, inside({ steps: [SCAN, { at: 2, ice: 'wrecker' }] }), FAIL, PASS);
    expect(foeKinds(run)).toEqual(['wrecker']);
  });

  test('only the GM sees the steps to come, and the resident ICE', () => {
    const run = outside({ node: { color: 'purple' } });
    expect(facts(run, 'lab', 'gm')).toMatchObject({
      'At a Total of 3': 'scans for intruders',
      'Resident ICE': 'Combat ICE',
    });
    expect(facts(run, 'lab')).toEqual({
      'Security Total': '0',
      'Purple is usual for': 'corporations, with ICE that may be lethal',
    });
  });
});

describe('a scan', () => {
  test('is evaded by a prowl roll: the stealth program less the color', () => {
    expect(failTo(3, inside(), 40).said).toContain('The scan misses Ada.');
  });

  test('asks for credentials on a failed prowl: Hacking with decryption', () => {
    const run = failTo(3, inside(), 41, 60);
    expect(run.modifiers(2)).toEqual({ Decryption: 10, Green: -10 });
    expect([total(run), foeKinds(run)]).toEqual([4, []]);
  });

  test('launches the tracer and the combat ICE at once on a second failure', () => {
    const run = failTo(3, inside(), 41, 61);
    expect([total(run), foeKinds(run)]).toEqual([5, ['tracer', 'combat']]);
  });

  test('does not launch them again when their own steps come', () => {
    expect(foeKinds(act(failTo(3, inside(), EXPOSED), 'search', 'lab', FAIL))).toEqual(['tracer', 'combat']);
  });

  test('launches the ICE of the lowest step, and nothing else that the step holds', () => {
    const steps = [
      { at: 30, ice: [{ name: 'Late' }] },
      { at: 20, do: 'shutdown', ice: ['wrecker', { name: 'Early' }] },
      SCAN,
    ];
    const run = failTo(1, inside({ steps }), EXPOSED);
    expect(Object.keys(effects(run))).toEqual(['Early']);
    expect(facts(run, 'lab', 'gm')).toHaveProperty('At a Total of 20');
  });

  test('sends no second ICE of a kind that is already hunting', () => {
    expect(foeKinds(failTo(3, unhurried(spotted()), EXPOSED))).toEqual(['combat', 'tracer']);
  });

  test('ejects an exposed intruder where there is no ICE', () => {
    expect(failTo(1, inside({ steps: [SCAN] }), EXPOSED).debrief.reason).toBe('Ada was ejected from the system.');
  });

  test('reaches every intruder, and each who is exposed gets ICE of their own', () => {
    const run = enter(unhurried(inside({ hackers: [ADA, BO] }), 'bo'), 'lab', PASS);
    failTo(3, unhurried(run), EXPOSED, EXPOSED);
    expect(run.state.foes.map(({ quarry }) => quarry)).toEqual(['ada', 'ada', 'bo', 'bo']);
  });

  test('uses the color of the node that the hacker is in, not of one that they failed to enter', () => {
    const run = inside({ steps: [SCAN], beyond: [{ name: 'Vault', color: 'black', links: ['Lab'] }] });
    expect(enter(run, 'vault', FAIL, 40).modifiers(1)).toEqual({ Green: -10 });
  });

  test('rolls prowl with any stealth program, even at no chance', () => {
    const run = inside({ hacker: { programs: [{ kind: 'stealth', percent: 5 }] } });
    expect(rollLabels(failTo(3, run, 1, PASS)).slice(1)).toEqual(['Ada · Prowl', 'Ada · Fake credentials']);
  });
});

describe('with no stealth program', () => {
  const bare = (setting) => unhurried(outside({ hacker: { programs: [] }, ...setting }));

  test('prowl fails with no roll on entering a system, but not again at each node', () => {
    const run = enter(bare({ beyond: [{ name: 'Vault', links: ['Lab'] }] }), 'lab', PASS, PASS);
    expect([rollLabels(run), total(run)]).toEqual([['Ada · Enter Lab', 'Ada · Fake credentials'], 0]);
    expect(rollLabels(enter(run, 'vault', PASS))).toEqual(['Ada · Enter Vault']);
  });

  test('a scan goes straight to credentials', () => {
    expect(rollLabels(failTo(3, enter(bare(), 'lab', PASS, PASS), PASS))[1]).toBe('Ada · Fake credentials');
  });

  test('resident ICE always comes out', () => {
    expect(foeKinds(enter(bare({ node: { ice: ['combat'] } }), 'lab', PASS, PASS))).toEqual(['combat']);
  });

  test("T.D.C. is 0, so a tracer's first hit locates", () => {
    const run = enter(outside({ hacker: { programs: [] }, node: { ice: ['tracer'] } }), 'lab', PASS, PASS);
    expect(meters(run).Cover).toBe(0);
    wait(run, 1, 20, 15, [1, 1, 1, 1]);
    expect(effects(run)).toEqual({ Located: true });
  });
});

test('the GM can add a Security Step in play, which no player is told of', () => {
  const run = amend(startRun(palladium, outside().scenario, 'step'), 'step', { at: '2', do: 'shutdown' });
  expect(run.scenario.steps.at(-1)).toEqual({ at: 2, do: ['shutdown'], ice: [] });
  expect(logOf(run.history, 'gm').at(-1)).toMatchObject({
    text: 'At a Total of 2, the system shuts down.',
    secret: true,
  });
});
