import { describe, expect, test } from 'vitest';
import { calculate, resolve } from '../../index.js';
import { diceOf, netOf } from './narrative-dice.js';
import { NarrativeRoll } from './narrative-roll.js';
import { against, alerted, inside, outside, pool, slice, viFails, wait } from './testing/runs.js';

const NONE = { proficiency: 0, ability: 0, boost: 0, challenge: 0, difficulty: 0, setback: 0 };
const outcome = (name, params, faces) => resolve(`starwars.${name}`, params, faces.split(' ')).outcome;
const formula = (name, params) => calculate(`starwars.${name}`, params);

describe('the dice', () => {
  test.each([
    ['proficiency', '- s s ss ss a sa sa sa aa aa triumph'],
    ['ability', '- s s ss a a sa aa'],
    ['boost', '- - s sa aa a'],
    ['challenge', '- f f ff ff t t ft ft tt tt despair'],
    ['difficulty', '- f ff t t t tt ft'],
    ['setback', '- - f f t t'],
  ])('the %s die shows %s', (kind, faces) => {
    expect(diceOf({ ...NONE, [kind]: 1 })[0].faces).toEqual(faces.split(' '));
  });

  test('successes cancel failures, and advantage cancels threat', () => {
    expect(netOf(['ss', 'sa', 'ft', 'tt'])).toMatchObject({ successes: 2, advantage: -2 });
  });

  test('a Triumph is also a success and a Despair a failure, and neither cancels the other', () => {
    expect(netOf(['triumph', 'despair'])).toEqual({ successes: 0, advantage: 0, triumphs: 1, despairs: 1 });
    expect([netOf(['triumph']).successes, netOf(['despair']).successes]).toEqual([1, -1]);
  });

  test('a check needs one net success', () => {
    const params = { intellect: 1, computers: 0, difficulty: 1 };
    expect(['ss f', 's f', 'aa -'].map((faces) => outcome('slice', params, faces))).toEqual([
      'success',
      'failure',
      'failure',
    ]);
  });
});

describe('the pool', () => {
  test.each([
    [4, 2, 'YYGG'],
    [2, 4, 'YYGG'],
    [3, 3, 'YYY'],
    [3, 0, 'GGG'],
  ])('Intellect %i and Computers %i roll %s', (intellect, computers, dice) => {
    expect(pool(outside({ hacker: { intellect, computers } }), 'decrypt till')).toBe(`${dice}P`);
  });

  test('an upgrade turns a purple red, or adds a purple when none is left', () => {
    const dice = [0, 1, 2, 3, 4].map((intrusion) => formula('difficulty', { level: 2, intrusion }));
    expect(dice).toEqual(['PP', 'RP', 'RR', 'RRP', 'RRR']);
  });

  test('dice are added before any upgrade', () => {
    expect(formula('difficulty', { level: 1, extraActions: 1, intrusion: 2 })).toBe('RR');
  });

  test('a standing modifier is Boosts or Setbacks, on the actions that it names', () => {
    const modifiers = [
      { label: 'Gear', value: 2, actions: ['search'] },
      { label: 'Smoke', value: -1 },
    ];
    const run = inside({ hacker: { modifiers } });
    expect([pool(run, 'search till'), pool(run, 'acquire menu')]).toEqual(['YYGGBBPS', 'YYGGPS']);
  });

  test('the odds of success and of Intrusion are those of counting every throw', () => {
    // Ability against Difficulty: 22 of 64 throws succeed, and 3 of those leave 2 threat.
    const { odds } = outside({ hacker: { intellect: 1, computers: 0 } }).offered('decrypt', 'till');
    expect([odds.exact, odds.risk.exact]).toEqual(['11/32', '45/64']);
  });
});

describe('net symbols', () => {
  test('are accepted exactly when some throw gives them', () => {
    const roll = new NarrativeRoll({ ...NONE, proficiency: 1, ability: 1, challenge: 1 });
    const throws = roll.dice.reduce(
      (all, { faces }) => all.flatMap((some) => faces.map((face) => [...some, face])),
      [[]],
    );
    const { figures, standIns } = roll.shorthand();
    const upTo = ({ least, most }) => Array.from({ length: most - least + 1 }, (_, place) => least + place);
    const entries = figures.reduce(
      (all, figure) => all.flatMap((some) => upTo(figure).map((one) => [...some, one])),
      [[]],
    );
    const read = (faces) => Object.values(roll.read(faces)).join();
    const accepted = entries.filter((entry) => standIns(entry));
    expect(new Set(accepted.map(String))).toEqual(new Set(throws.map(read)));
    expect(accepted.map((entry) => read(standIns(entry)))).toEqual(accepted.map(String));
  });
});

describe('the limit of 100 dice', () => {
  const params = { intellect: 50, computers: 0, difficulty: 50 };
  const blanks = (count) => Array(count).fill('-').join(' ');

  test('the calculator throws 100 and refuses 101', () => {
    expect(outcome('slice', params, blanks(100))).toBe('failure');
    expect(() => outcome('slice', { ...params, boost: 1 }, blanks(101))).toThrow('limit for one roll is 100');
  });

  test('a slicer whose check outgrows it is locked out, with no roll', () => {
    const run = inside({ points: 192 }).act('search', { target: 'till' });
    expect([run.debrief.won, run.hacker.exit.how]).toEqual([false, expect.stringContaining('limit of 100 dice')]);
  });

  test('a check of exactly 100 is still thrown', () => {
    const run = inside({ points: 191 });
    expect(pool(run, 'search till')).toHaveLength(100);
    expect(slice(run, 'search till').hacker.exit).toBeUndefined();
  });

  test("so is a slicer against whom the VI's pool outgrows it", () => {
    expect(wait(alerted(300)).hacker.exit.how).toContain('limit of 100 dice');
  });
});

describe('the calculator', () => {
  const params = { intellect: 2, computers: 0, difficulty: 2 };

  test('gives the Intrusion Points of a throw', () => {
    expect(['s - - -', '- - ff ff', 's - tt tt'].map((faces) => outcome('intrusion', params, faces))).toEqual([
      '0',
      '1',
      '2',
    ]);
  });

  test('gives the points that a spoof hides', () => {
    const hidden = (faces) => outcome('spoof', { intellect: 2, computers: 0 }, faces);
    expect(['ss ss f -', '- - ff -'].map(hidden)).toEqual(['3', '0']);
  });

  test('gives the points of a bridge, and refuses one past twice its start', () => {
    expect([formula('bridge-points', { from: 2, to: 4 }), formula('bridge-points', { from: 4, to: 2 })]).toEqual([
      2, 0,
    ]);
    expect(() => formula('bridge-points', { from: 2, to: 5 })).toThrow('no higher than 4');
  });
});

test("under `upgradeCap`, points upgrade neither the slicer's difficulty nor the VI past the cap", () => {
  const run = alerted(6, { houseRules: { upgradeCap: 1 } });
  expect(against(run, 'search office')).toBe('RPPS');
  expect(wait(run, viFails(1)).modifiers()).toEqual({ 'Intrusion: upgrades': 1 });
});
