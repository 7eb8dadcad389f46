import { describe, expect, test } from 'vitest';
import {
  armed,
  by,
  CRITICAL,
  dice,
  effects,
  facts,
  fixed,
  hunted,
  inside,
  kit,
  MISS,
  meters,
  rollLabels,
  SAM,
  sheet,
  TRACED,
  wait,
} from './testing/runs.js';

const facing = (kind, complexity, hacker = {}) => hunted({ system: armed({ kind, complexity }), hacker });
const HEALTHY = dice(5);
const DECK_HOLDS = dice(13);

describe('Black ICE', () => {
  test.each(['zap', 'wipe', 'program'])('%s cannot reach a hacker with no neural interface', (kind) => {
    expect(rollLabels(wait(facing(kind, 3, { neuralInterface: false })))).toEqual([]);
  });

  test('a hacker can turn it on a sysop with a neural interface, but not on an AI', () => {
    const against = (sysop) =>
      inside({ hacker: { software: kit({ kind: 'wipe', complexity: 3 }) }, system: { sysop } });
    expect(against({ ...SAM, neuralInterface: false }).offered('wipe', 'lab/sysop').closed).toContain('neural');
    const run = against(SAM);
    expect(run.offered('wipe', 'lab')).toBeUndefined();
    run.act('wipe', { target: 'lab/sysop', faces: [...by(3, 3), ...HEALTHY] });
    expect(facts(run)["Sam's Operation"]).toBe('7');
  });
});

describe('Zap', () => {
  /** A maximum hit from Complexity 2, for 8 damage. */
  const zapped = (hacker, ...faces) => wait(facing('zap', 2, hacker), by(5, 2), ...faces);

  test.each([
    ['half', by(1, 2), [6, 3], 8],
    ['normal', by(3, 2), [6, 3], 5],
    ['maximum', by(5, 2), [], 2],
  ])('at %s effect burns off HP', (_, contest, damage, left) => {
    const run = wait(facing('zap', 2), contest, damage, HEALTHY, DECK_HOLDS);
    expect(meters(run)['Health (HP)']).toBe(left);
    expect(run.act('leave').debrief.harmed).toBe(true);
  });

  test('on a critical success does twice the maximum', () => {
    expect(meters(wait(facing('zap', 1), CRITICAL, HEALTHY, DECK_HOLDS))['Health (HP)']).toBe(2);
  });

  test.each([
    [6, undefined],
    [7, 'was shocked unconscious'],
    [10, 'was shocked unconscious'],
    [11, 'had a heart attack'],
  ])('lethal shock is HT at −1 for each 2 injury: with HT 10 and 8 injury, on %i the hacker %s', (roll, fate) => {
    expect(zapped({}, dice(roll), DECK_HOLDS).hacker.exit?.how).toBe(fate);
  });

  test('a critical failure against lethal shock is a heart attack, whatever the margin', () => {
    expect(zapped({ ht: 22 }, dice(18), DECK_HOLDS).debrief).toMatchObject({
      won: false,
      reason: 'Ada had a heart attack.',
    });
  });

  test('it destroys the deck on 12 or less, which loses the run', () => {
    expect(zapped({}, HEALTHY, dice(12)).debrief).toMatchObject({
      won: false,
      reason: expect.stringContaining('deck'),
    });
  });

  test.each([
    [[4, 2], -2],
    [[6, 6], -4],
  ])('shock is −1 for each HP lost, at most −4, on the next turn only: damage dice %j give %i', (damage, shock) => {
    const run = wait(facing('zap', 2), by(3, 2), damage, HEALTHY, DECK_HOLDS);
    const evade = () => run.act('evade', { target: 'lab', faces: [...MISS, ...MISS] }).modifiers().Shock;
    expect([evade(), evade()]).toEqual([shock, undefined]);
  });

  test('at 0 HP, the hacker rolls HT each turn to stay conscious', () => {
    const run = zapped({ hp: 8 }, HEALTHY, DECK_HOLDS, dice(10));
    expect(run.debrief).toBeUndefined();
    expect(wait(run, MISS, dice(11)).debrief).toMatchObject({ won: false, reason: 'Ada passed out.' });
  });

  test('that roll also comes before the turn of a hacker whom a faster system has just brought to 0 HP', () => {
    const run = fixed({ system: armed({ kind: 'zap', complexity: 2 }), hacker: { dx: 4, hp: 8 } }, TRACED);
    expect(wait(run, by(5, 2), HEALTHY, DECK_HOLDS, dice(11)).debrief.reason).toBe('Ada passed out.');
  });

  test('each full multiple of HP below zero is a roll against death, and −1 to stay conscious', () => {
    const run = zapped({ hp: 2 }, dice(10, 10, 10), HEALTHY, DECK_HOLDS, HEALTHY);
    expect(rollLabels(run).filter((label) => label === 'Ada · Survive')).toHaveLength(3);
    expect(run.modifiers(run.rolls.length - 1)).toEqual({ Injury: -3 });
  });

  test('a failed roll at −1 × HP kills', () => {
    expect(zapped({ hp: 4 }, dice(11), DECK_HOLDS).debrief.reason).toContain('killed');
  });

  test('−5 × HP kills with no roll', () => {
    expect(wait(facing('zap', 3, { hp: 2 }), by(5, 3), DECK_HOLDS).debrief.reason).toContain('killed');
  });

  test('a standing modifier can apply to HT rolls', () => {
    const modifiers = [{ label: 'Fit', value: 1, actions: ['health'] }];
    expect(zapped({ modifiers }, dice(7), DECK_HOLDS).debrief).toBeUndefined();
  });
});

describe('Wipe', () => {
  test('takes its Complexity from IQ and DX, and at once from skills and initiative', () => {
    const run = wait(facing('wipe', 2), by(3, 2), HEALTHY);
    expect(sheet(run)).toMatchObject({ 'IQ, DX, HT': '10, 10, 10', Hacking: '8', Initiative: '11' });
    expect(wait(run, MISS).modifiers(1).Wipe).toBe(-2);
  });

  test.each([
    ['temporary on a successful HT roll', dice(10), 'for now'],
    ['1d months on a failure', [...dice(11), 4], 'for 4 months'],
    ['permanent on a critical failure', dice(17), 'for good'],
  ])('has a duration that is %s', (_, faces, span) => {
    const { debrief } = wait(facing('wipe', 1), by(3, 1), faces).act('leave');
    expect(debrief.notes).toContain(`Ada is down 1 IQ and DX ${span}.`);
    expect(debrief.harmed).toBe(true);
  });

  test.each([
    { iq: 6, dx: 18 },
    { iq: 18, dx: 6 },
  ])('IQ or DX at 0 is a coma: %j', (hacker) => {
    expect(wait(facing('wipe', 6, hacker), by(3), HEALTHY, HEALTHY).debrief).toMatchObject({
      won: false,
      reason: 'Ada fell into a coma.',
    });
  });

  test.each([
    ['dies', 'Ada died in a coma.', []],
    ['care', 'Ada fell into a coma.', ['Ada is in a coma, under medical care.']],
  ])('a coma starts with an HT roll, and on a failure the GM says whether help comes: %s', (choice, reason, notes) => {
    const faces = [...by(3), ...HEALTHY, ...dice(11)];
    const { debrief, said } = facing('wipe', 6, { iq: 6, dx: 18 }).act('wait', { faces, choices: [choice] });
    expect(said.includes('Medical help reaches Ada in time.')).toBe(choice === 'care');
    expect([debrief.reason, debrief.notes.filter((note) => note.includes('coma'))]).toEqual([reason, notes]);
  });
});

test.each([
  ['half', by(1, 3), 7],
  ['normal', by(3, 3), 15],
  ['double', CRITICAL, 30],
])('Program records 5 points of disadvantages for each Complexity, here at %s effect', (_, faces, points) => {
  const run = facing('program', 3).act('wait', { faces, choices: ['later'] });
  expect(effects(run).Programmed).toBe(`${points} points`);
  expect(run.act('leave').debrief).toMatchObject({
    harmed: true,
    notes: expect.arrayContaining([expect.stringContaining(`${points} points`)]),
  });
});

describe("Program's disadvantages", () => {
  const programmed = (complexity, ...choices) =>
    facing('program', complexity).act('wait', { faces: by(3, complexity), choices });

  test('are picked by the GM until the points run out, and take hold at once', () => {
    const run = programmed(5, 'phobia-machines', 'reduced-will', 'reduced-will');
    expect(effects(run)).toMatchObject({ 'Phobia (Machines)': '15 points', 'Reduced Will': '10 points' });
    expect(effects(run).Programmed).toBeUndefined();
    expect(wait(run, MISS).modifiers(1)['Phobia (Machines)']).toBe(-2);
    expect(run.act('leave').debrief).toMatchObject({
      harmed: true,
      notes: expect.arrayContaining(['Ada is left with Phobia (Machines) and Reduced Will.']),
    });
  });

  test('are only those that the points pay for, and that the victim lacks', () => {
    expect(() => programmed(2, 'phobia-machines')).toThrow('needs one of low-pain-threshold, paranoia,');
    expect(() => programmed(4, 'paranoia', 'paranoia')).toThrow('needs one of low-pain-threshold, compulsive');
  });

  test('slow a victim who is given a Neurological Disorder', () => {
    expect(sheet(programmed(3, 'neurological-disorder')).Initiative).toBe('11.5');
  });
});
