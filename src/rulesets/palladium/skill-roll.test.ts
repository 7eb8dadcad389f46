import { describe, expect, test } from 'vitest';
import {
  act,
  actionsLeft,
  chance,
  enter,
  FOE,
  fighting,
  inside,
  MISS,
  onMap,
  outside,
  PASS,
  SKILLS,
} from './testing/runs.js';

const expert = (houseRules) =>
  outside({
    node: { color: 'black' },
    hacker: { skills: { ...SKILLS, hacking: 90 }, programs: [{ kind: 'decryption', percent: 60 }] },
    houseRules,
  });

describe('a skill roll', () => {
  test.each([
    [60, 'lab'],
    [61, undefined],
  ])('succeeds at or under its percentage: %i against 60', (face, at) => {
    expect(enter(outside(), 'lab', face).hacker.at).toBe(at);
  });

  test('reads a d100 typed as "00" as 100', () => {
    expect(enter(outside(), 'lab', '00').rolls[0]).toMatchObject({ dice: [{ face: 100 }], verdict: 'Failure' });
  });

  test('is never above 98%', () => {
    const run = outside({ node: { color: 'white' }, hacker: { skills: { ...SKILLS, hacking: 95 } } });
    expect(chance(run, 'enter', 'lab')).toBe(98);
  });

  test('is capped after the color, so that +60 cancels Black', () => {
    expect(chance(expert(), 'enter', 'lab')).toBe(90);
  });

  test('is capped before the color under that house rule', () => {
    expect(chance(expert({ skillCap: 'before-color' }), 'enter', 'lab')).toBe(38);
  });

  test('can have no chance at all', () => {
    const run = outside({ node: { color: 'black' }, hacker: { skills: { ...SKILLS, hacking: 30 } } });
    expect(enter(run, 'lab', 1).rolls[0].verdict).toBe('Failure');
  });
});

describe('color', () => {
  test.each([
    ['white', 0],
    ['blue', 5],
    ['green', 10],
    ['orange', 15],
    ['purple', 20],
    ['yellow', 25],
    ['brown', 30],
    ['grey', 45],
    ['Gary', 45],
    ['red', 50],
    ['black', 60],
  ])('%s takes %i off the Hacking roll to enter', (color, penalty) => {
    expect(chance(outside({ node: { color } }), 'enter', 'lab')).toBe(70 - penalty);
  });

  test('is Orange, the commonest, unless the scenario says', () => {
    expect(onMap(outside({ node: { color: undefined } }), 'lab').caption).toBe('Orange −15%');
  });

  test('penalizes every skill in the node, and decryption helps only Hacking and Cryptography', () => {
    const run = inside({ node: { color: 'orange' } });
    expect(chance(run, 'download', 'plans')).toBe(60 + 10 - 15);
    expect(chance(run, 'decrypt', 'cipher')).toBe(40 + 10 - 15);
    expect(chance(run, 'search', 'lab')).toBe(50 - 15);
    expect(chance(run, 'improvise', 'stealth')).toBe(78 - 10 - 15);
  });

  test('decryption also helps a roll of Cyberjacking', () => {
    const run = inside().act('something-else', { choices: ['cyberjacking', '1', '1'] });
    expect(act(run, 'try-idea', 'idea', PASS).modifiers()).toEqual({ Decryption: 10, Green: -10 });
  });

  test('of a secret node is kept from the player, with the odds', () => {
    const run = outside({ node: { secret: true } });
    expect([onMap(run, 'lab').caption, run.offered('enter', 'lab').odds]).toEqual(['Color unknown', 'unknown']);
  });
});

describe('modifiers', () => {
  const lucky = (actions) => ({ hacker: { modifiers: [{ label: 'Luck', value: 5, actions }] } });
  const onStrike = (run) => act(run, 'shoot', FOE, MISS, MISS).modifiers();

  test('one that names no action touches percentile rolls, and no d20', () => {
    expect(chance(outside(lucky([])), 'enter', 'lab')).toBe(65);
    expect(onStrike(fighting({}, lucky([])))).not.toHaveProperty('Luck');
  });

  test('one that names a d20 roll touches that alone', () => {
    expect(chance(outside(lucky(['strike'])), 'enter', 'lab')).toBe(60);
    expect(onStrike(fighting({}, lucky(['strike'])))).toHaveProperty('Luck', 5);
  });
});

describe('tasks', () => {
  test.each([
    ['download', 'Plans'],
    ['edit', 'Plans'],
    ['operate', 'Door'],
    ['edit', 'Door'],
    ['disable', 'Door'],
  ])('to %s %s takes one action and a Hacking roll', (goal, target) => {
    const run = inside({ objectives: [{ do: goal, target }] });
    const before = actionsLeft(run);
    expect(act(run, goal, target.toLowerCase(), 61).state.done).toEqual([]);
    expect(act(run, goal, target.toLowerCase(), 60).state.done).toEqual([0]);
    expect(actionsLeft(run)).toBe(before - 2);
  });

  test('an encrypted file first needs Cryptography', () => {
    const run = inside();
    expect(run.offered('download', 'cipher').closed).toContain('decrypted');
    expect(run.offered('edit', 'cipher').closed).toContain('decrypted');
    expect(act(run, 'decrypt', 'cipher', 40).offered('download', 'cipher').closed).toBeUndefined();
  });

  test('a skill that is not on the sheet cannot be rolled', () => {
    const run = inside({ hacker: { skills: { ...SKILLS, cryptography: undefined } } });
    expect(run.offered('decrypt', 'cipher').closed).toContain('Cryptography');
  });

  test('a hidden file first needs Computer Networks', () => {
    const run = inside();
    expect(JSON.stringify(run.view())).not.toContain('Diary');
    expect(act(run, 'search', 'lab', 40).offered('download', 'diary')).toBeDefined();
  });

  test('the run is won by doing the job and jacking out', () => {
    const run = act(inside(), 'download', 'plans', PASS).act('jack-out');
    expect(run.debrief).toMatchObject({ won: true, noticed: false, located: false, harmed: false });
  });
});
