import { describe, expect, test } from 'vitest';
import {
  ADA,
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
  kit,
  LAB,
  MISS,
  meters,
  outside,
  penetrate,
  rollLabels,
  SAM,
  sheet,
  TRACED,
  UNTRACED,
  wait,
} from './testing/runs.js';

const carrying = (kind, complexity, setting) => inside({ hacker: { software: kit({ kind, complexity }) }, ...setting });
const attack = (run, kind, faces, choices) => run.act(kind, { target: 'lab', faces, choices });
const iq = (run) => facts(run)['Dedicated AI'];

describe('an attack', () => {
  test('is Offensive against Defensive software, whoever makes it', () => {
    const mine = attack(carrying('anti-system', 3), 'anti-system', MISS);
    expect([mine.modifiers(0), mine.modifiers(1)]).toEqual([{ 'Anti-System': 3 }, { Defensive: 6 }]);
    const theirs = wait(hunted(), MISS);
    expect([theirs.modifiers(0), theirs.modifiers(1)]).toEqual([{ 'Anti-Software': 6 }, { Defensive: 6 }]);
  });

  test('starts combat', () => {
    const run = inside();
    expect(run.offered('anti-software', 'lab').risk).toBe('Starts combat, in which you can be traced');
    expect(effects(attack(run, 'anti-software', MISS))).toEqual({ Spotted: 'Lab' });
  });

  test('is resisted with bare skill by a hacker with no Defensive software', () => {
    expect(wait(hunted({ hacker: { software: [kit()[0]] } }), dice(16, 7)).modifiers(1)).toEqual({});
  });

  test.each([
    ['no effect on a tie', by(0, 3), 'IQ 10'],
    ['half effect, rounded down, on a win by 2', by(2, 3), 'IQ 9 of 10'],
    ['normal effect on a win by 3', by(3, 3), 'IQ 7 of 10'],
    ['still normal effect on a win by 5', by(5, 3), 'IQ 7 of 10'],
    ['double effect on a critical success', CRITICAL, 'IQ 4 of 10'],
  ])('with no dice of its own has %s', (_, faces, left) => {
    expect(iq(attack(carrying('anti-system', 3), 'anti-system', faces))).toBe(left);
  });

  test("on a critical failure makes that defender immune to all of the attacker's software, for the run", () => {
    const software = kit({ kind: 'anti-system', complexity: 3 }, { kind: 'anti-software', complexity: 3 });
    const run = attack(inside({ hacker: { software }, system: { sysop: SAM } }), 'anti-system', FUMBLE);
    run.act('drop-offline').act('reconnect');
    expect(run.offered('anti-software', 'lab').closed).toContain('immune');
    expect(run.offered('anti-software', 'lab/sysop').closed).toBeUndefined();
  });

  test("a system's critical failure makes the hacker immune likewise", () => {
    expect(rollLabels(wait(wait(hunted(), FUMBLE)))).toEqual([]);
  });
});

describe('Anti-Software', () => {
  test('takes its own Complexity from the program that the attacker picks, and rolls feel the loss', () => {
    const run = attack(carrying('anti-software', 4), 'anti-software', by(3, 4), ['counter-intrusion']);
    expect(facts(run)).toMatchObject({ 'Counter-Intrusion': '2 of 6', Defensive: '6' });
    expect(wait(run, UNTRACED).modifiers(1)).toEqual({ 'Counter-Intrusion': 2 });
  });

  test('leaves a program at 0 useless', () => {
    const run = attack(inside(), 'anti-software', by(3), ['anti-software']);
    expect(rollLabels(wait(wait(run, TRACED)))).toEqual([]);
  });

  test('a system aims it at Intrusion first, and then at Defensive software', () => {
    const run = wait(hunted(), by(3));
    expect(effects(run)).toMatchObject({ Intrusion: '0 of 6' });
    expect(effects(wait(run, by(1)))).toMatchObject({ Defensive: '3 of 6' });
  });

  test('a program is reinstalled out of combat, from a spare copy that is then used up', () => {
    const software = [{ ...kit()[0], spares: 1 }, kit()[1]];
    const run = wait(hunted({ hacker: { software }, authorities: 20 }), by(3));
    expect(run.offered('reinstall', 'intrusion').closed).toBe('Not during combat.');
    run.act('drop-offline').act('reinstall', { target: 'intrusion' });
    expect(effects(run).Intrusion).toBeUndefined();
    wait(run.act('reconnect').act('overreach', { target: 'payroll' }), by(3)).act('drop-offline');
    expect(run.offered('reinstall', 'intrusion').closed).toContain('no spare');
  });

  test('Hacking has no default, so a hacker whose Hacking utility is destroyed can start no contest', () => {
    const utility = { kind: 'utility', skill: 'hacking', complexity: 2 };
    const run = inside({ hacker: { skills: {}, software: kit(utility) } });
    run.hacker.condition.wear.push({ program: 'utility', lost: 2 });
    expect(run.offered('penetrate', 'lab').closed).toContain('no default');
  });
});

describe('Anti-System', () => {
  const battered = (setting) => attack(carrying('anti-system', 6, setting), 'anti-system', by(3));

  test("lost IQ lowers an AI's skill and initiative", () => {
    const run = battered();
    expect(facts(run)).toMatchObject({ caption: 'Defense 10', Initiative: '8' });
    expect(wait(run, UNTRACED).modifiers(1)['Lost IQ']).toBe(-6);
  });

  test('IQ returns at half the Complexity a minute, and a reconnection or a Penetration takes that long', () => {
    const run = battered().act('drop-offline');
    expect(iq(run)).toBe('IQ 4 of 10');
    expect(iq(run.act('reconnect'))).toBe('IQ 7 of 10');
    expect(iq(penetrate(run, by(0)))).toBe('IQ 10');
  });

  test('any other turn is a second, so sixty make the minute', () => {
    const run = battered().act('drop-offline');
    for (let second = 2; second < 59; second++) wait(run);
    expect([iq(run), iq(wait(run))]).toEqual(['IQ 4 of 10', 'IQ 7 of 10']);
  });

  test('at IQ 0 a system crashes, which ends combat, and it does not recover', () => {
    const objectives = [{ do: 'crash', target: 'Lab' }];
    const run = attack(battered({ objectives, system: { sysop: SAM } }), 'anti-system', by(3));
    for (let second = 0; second < 61; second++) wait(run);
    expect(facts(run)).toMatchObject({ Crashed: true, 'Dedicated AI': 'IQ 0 of 10' });
    expect(run.offered('penetrate', 'lab')).toBeUndefined();
    expect(run.act('leave').debrief.won).toBe(true);
  });

  test('a crash cuts every hacker off from that system and what lies behind it, but from no other', () => {
    const nodes = [{ ...LAB, links: ['Vault'] }, { name: 'Vault' }, { name: 'Annex' }];
    const hackers = [{ ...ADA, software: kit({ kind: 'anti-system', complexity: 6 }) }, BO];
    const run = wait(penetrate(penetrate(outside({ nodes, hackers }), by(3)), by(3)));
    run.act('penetrate', { target: 'vault', faces: [...by(0), ...UNTRACED] });
    attack(run, 'anti-system', CRITICAL);
    expect(run.state.hackers[1].fights).toEqual([]);
    expect(['lab', 'vault', 'annex'].filter((id) => run.offered('penetrate', id))).toEqual(['annex']);
  });

  test("a deck's lost IQ lowers no skill, and at 0 its crash loses the run", () => {
    const run = wait(hunted({ system: armed({ kind: 'anti-system', complexity: 6 }) }), by(3));
    expect(meters(run)['Deck health (IQ)']).toBe(3);
    expect(sheet(run)).toMatchObject({ Hacking: '10', Initiative: '12' });
    expect(wait(run, by(3)).debrief).toMatchObject({ won: false, harmed: false });
  });

  test('a sysop whose deck crashes is out, and the AI fights on', () => {
    const run = fixed({ hacker: { software: kit({ kind: 'anti-system', complexity: 6 }) }, system: { sysop: SAM } });
    run.act('anti-system', { target: 'lab/sysop', faces: [...CRITICAL, ...UNTRACED] });
    expect(facts(run)).toMatchObject({ 'Operator (sysop)': expect.stringContaining('crashed deck'), Spotted: true });
  });
});
