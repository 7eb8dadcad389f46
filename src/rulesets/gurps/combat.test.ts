import { describe, expect, test } from 'vitest';
import {
  ADA,
  access,
  armed,
  BO,
  by,
  CRITICAL,
  dice,
  effects,
  FUMBLE,
  facts,
  fixed,
  hunted,
  inside,
  MISS,
  outside,
  penetrate,
  rollLabels,
  SAM,
  sheet,
  TRACED,
  UNTRACED,
  wait,
} from './testing/runs.js';

const evade = (run, ...faces) => run.act('evade', { target: 'lab', faces: faces.flat() });

describe('initiative', () => {
  test("is Basic Speed plus the Complexity of one's own machine, and an AI's DX is its IQ", () => {
    const run = outside({ hacker: { iq: 13, dx: 10 }, system: { iq: 11 } });
    expect([sheet(run).Initiative, facts(run).Initiative]).toEqual(['11.75', '11.5']);
  });

  test('the highest acts first, with no dice', () => {
    expect(fixed({ system: { sysop: SAM } }).state.order).toEqual(['ada', 'lab/sysop', 'lab']);
  });

  test('a tie goes to the hacker, and a quarter point less does not', () => {
    expect(rollLabels(fixed({ hacker: { dx: 8 } }))).toEqual([]);
    expect(rollLabels(fixed({ hacker: { dx: 7 } }, UNTRACED))).toContain('Lab · Trace');
  });

  test('under the house rule, those in combat add 1d each round', () => {
    const run = fixed({ houseRules: { initiative: 'rolled' } }, [3, 4]);
    expect(run.state.order).toEqual(['ada', 'lab']);
    wait(run, UNTRACED, [3, 5], UNTRACED);
    expect(rollLabels(run).slice(2)).toEqual([
      'Ada · Initiative',
      'Lab · Initiative',
      'Ada · Resist Trace',
      'Lab · Trace',
    ]);
  });
});

describe('the defenders', () => {
  test('are idle until they have a fix', () => {
    expect(rollLabels(wait(inside({ system: { sysop: SAM } })))).toEqual([]);
  });

  test('an AI traces until it has located the hacker, and then attacks', () => {
    const run = fixed();
    const turns = [UNTRACED, TRACED, MISS].map((faces) => rollLabels(wait(run, faces)));
    expect(turns.map((labels) => labels.find((label) => label.startsWith('Lab')))).toEqual([
      'Lab · Trace',
      'Lab · Trace',
      'Lab · Anti-Software',
    ]);
  });

  test('an AI with no weapon only keeps watch', () => {
    expect(rollLabels(wait(hunted({ system: armed() })))).toEqual([]);
  });

  test('a sysop attacks at once', () => {
    expect(rollLabels(wait(fixed({ system: { sysop: SAM } }), MISS, UNTRACED))[0]).toBe('Sam · Anti-Software');
  });

  test('weapons are used in rotation', () => {
    const run = hunted({ system: armed({ kind: 'program', complexity: 6 }, { kind: 'wipe', complexity: 6 }) });
    expect([1, 2, 3].map(() => rollLabels(wait(run, MISS))[0])).toEqual([
      'Lab · Program',
      'Lab · Wipe',
      'Lab · Program',
    ]);
  });

  test('a fix on one hacker is no fix on another', () => {
    const run = wait(penetrate(outside({ hackers: [ADA, BO] }), by(0), UNTRACED));
    wait(run);
    penetrate(run, by(3), UNTRACED);
    expect(rollLabels(run)).toContain('Ada · Resist Trace');
    expect(run.state.hackers[1].fights).toEqual([]);
  });
});

describe('Evasion', () => {
  test('is Intrusion against Counter-Intrusion, and takes the turn', () => {
    const run = evade(fixed(), by(5));
    expect([run.modifiers(0), run.modifiers(1)]).toEqual([{ Intrusion: 6 }, { 'Counter-Intrusion': 6 }]);
    expect(run.state.round).toBe(4);
  });

  test('is resisted by the sysop, if they are better than the AI', () => {
    const resister = (operation) =>
      rollLabels(evade(fixed({ system: { sysop: { ...SAM, skills: { operation } } } }), dice(7, 16)))[1];
    expect([9, 11].map(resister)).toEqual(['Lab · Resist', 'Sam · Resist']);
  });

  test('needs a working Intrusion program', () => {
    expect(wait(hunted(), by(3)).offered('evade', 'lab').closed).toContain('Intrusion');
  });

  test('after a critical failure, it is barred until the hacker has dropped offline', () => {
    const run = evade(fixed(), FUMBLE, UNTRACED);
    expect(run.offered('evade', 'lab').closed).toContain('locked on');
    run.act('drop-offline').act('reconnect').act('overreach', { target: 'payroll' });
    expect(run.offered('evade', 'lab').closed).toBeUndefined();
  });

  test('on a tie or worse, the defender traces or attacks as usual', () => {
    expect(rollLabels(evade(fixed(), by(0), UNTRACED))).toContain('Lab · Trace');
    expect(evade(hunted(), by(0), MISS).modifiers(2)).toEqual({ 'Anti-Software': 6 });
  });

  test("a win by 1 or 2 puts attacks at half the Intrusion's Complexity, until the hacker's next turn", () => {
    const run = evade(hunted(), by(2), MISS);
    expect(run.modifiers(2)['Partly hidden']).toBe(-3);
    expect(wait(run, MISS).modifiers()['Partly hidden']).toBeUndefined();
  });

  test("that cover reaches a faster system's attack in the next round", () => {
    expect(evade(fixed({ hacker: { dx: 4 } }, TRACED), by(1), MISS).modifiers(2)['Partly hidden']).toBe(-3);
  });

  test('that cover does not hinder a trace', () => {
    expect(evade(fixed(), by(1), UNTRACED).modifiers(3)).toEqual({ 'Counter-Intrusion': 6 });
  });

  test('a win by 3 or 4 costs the AI and the sysop one turn, but combat goes on', () => {
    const run = evade(fixed({ system: { sysop: SAM } }), by(4));
    expect(effects(run)).toEqual({ Spotted: 'Lab' });
    expect(rollLabels(wait(run, MISS, UNTRACED))).toHaveLength(4);
  });

  test('a win by 5 ends combat, and leaves the system wary', () => {
    const run = wait(evade(fixed(), by(5)));
    expect(facts(run).Wary).toBe(true);
    expect(run.act('leave').debrief).toMatchObject({ noticed: true, located: false });
  });

  test('a critical success wipes the records and the retry penalty', () => {
    const run = evade(penetrate(outside(), by(0), UNTRACED), CRITICAL);
    expect(penetrate(run, by(3)).modifiers()).toEqual({ Intrusion: 6 });
    expect(run.act('leave').debrief.noticed).toBe(false);
  });

  test('a critical success recalls no police', () => {
    expect(effects(evade(hunted(), CRITICAL))).toEqual({ Located: '4 turns left' });
  });
});

test('dropping offline and reconnecting take a turn each, and keep accounts and software damage', () => {
  const run = wait(hunted(), by(1)).act('drop-offline');
  expect(run.offered('download', 'plans')).toBeUndefined();
  run.act('reconnect');
  expect(effects(run)).toEqual({ Located: '2 turns left', Intrusion: '3 of 6' });
  expect(access(run)).toBe('limited');
});
