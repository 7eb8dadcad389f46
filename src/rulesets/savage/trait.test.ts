import { describe, expect, test } from 'vitest';
import { breached, outside, sides } from './testing/runs.js';
import { TraitRoll, traitSchema } from './trait.js';

function roll(trait, { modifier = 0, ...rest } = {}) {
  const modifiers = [{ label: 'Modifier', value: modifier }];
  return new TraitRoll({ name: 'Trait', trait, wild: true, modifiers, target: 4, ...rest });
}

describe('a Trait roll', () => {
  test('succeeds on the target number and fails one below it', () => {
    expect(roll('d8').read([4, 2]).grade).toBe('success');
    expect(roll('d8').read([3, 2]).grade).toBe('failure');
  });

  test('keeps the higher of the Trait die and the Wild Die, and never adds them', () => {
    expect(roll('d8').read([2, 5]).total).toBe(5);
    expect(roll('d8').read([7, 5]).total).toBe(7);
    expect(roll('d8').explain([2, 5]).dropped).toEqual([0]);
  });

  test.each([
    [7, 0],
    [8, 1],
    [11, 1],
    [12, 2],
    [33, 7],
  ])('earns a raise for each full 4 over the target: %i is %i', (face, raises) => {
    expect(roll('d10').read([face, 2]).raises).toBe(raises);
  });

  test('takes its modifiers last, after the die has aced', () => {
    expect(roll('d6', { modifier: -4 }).read([9, 2])).toMatchObject({ total: 5, grade: 'success' });
  });

  test('adds the bonus of a Trait such as d12+1 to whichever die is kept', () => {
    expect(roll('d12+1').read([2, 3])).toMatchObject({ total: 4, grade: 'success' });
  });

  test('is a Critical Failure when both dice show 1, whatever the modifiers', () => {
    expect(roll('d8', { modifier: 10 }).read([1, 1]).grade).toBe('critical-failure');
  });

  test('is only a failure when one die shows 1, or modifiers bring the total down to 1', () => {
    expect(roll('d8').read([1, 2]).grade).toBe('failure');
    expect(roll('d8', { modifier: -1 }).read([2, 2]).grade).toBe('failure');
  });
});

describe('who rolls what', () => {
  test('a Wild Card rolls a d6 beside the Trait die', () => {
    expect(sides(breached())).toEqual([8, 6]);
  });

  test('an Extra has no Wild Die and no Critical Failure', () => {
    const run = outside({ hacker: { wildCard: false } }).act('breach', { target: 'lab', faces: [1] });
    expect(sides(run)).toEqual([8]);
    expect(run.rolls[0].verdict).toBe('Failure');
  });

  test.each([[[8, 2]], [[3, 6]], [[16, 2]]])(
    'a die on its top face is always rolled again, so %j is refused',
    (faces) => {
      expect(() => outside().act('breach', { target: 'lab', faces })).toThrow(/d[68]/);
    },
  );

  test('a missing skill is rolled as d4−2', () => {
    const run = outside({ hacker: { skills: {} } }).act('breach', { target: 'lab', faces: [3, 5] });
    expect(sides(run)).toEqual([4, 6]);
    expect(run.modifiers()).toEqual({ Unskilled: -2 });
    expect(run.rolls[0].verdict).toBe('Failure');
  });

  test('everyone has Notice at d4', () => {
    const run = outside({ hacker: { skills: {}, plugs: 'wireless' } }).act('ping', { faces: [3, 4] });
    expect(sides(run)).toEqual([4, 6]);
    expect(run.modifiers()).toEqual({});
  });

  test('standing modifiers of the hacker and the network apply to the actions that they name', () => {
    const run = breached({
      hacker: { modifiers: [{ label: 'Custom deck', value: 1 }] },
      network: { modifiers: [{ label: 'Messy index', value: -2, actions: ['datamine'] }] },
    });
    expect(run.modifiers()).toEqual({ 'Custom deck': 1 });
    run.act('datamine', { target: 'lab', faces: [5, 2] });
    expect(run.modifiers()).toEqual({ 'Custom deck': 1, 'Messy index': -2 });
  });
});

describe('a Trait on a sheet', () => {
  test.each([
    ['D8', 'd8'],
    ['1d10', 'd10'],
    ['d12 + 1', 'd12+1'],
    ['d4−2', 'd4-2'],
  ])('may be written %s', (typed, trait) => {
    expect(traitSchema.parse(typed)).toBe(trait);
  });

  test.each(['d7', 'd20', '2d6'])('cannot be %s', (typed) => {
    expect(traitSchema.safeParse(typed).success).toBe(false);
  });
});
