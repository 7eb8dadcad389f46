import { describe, expect, test } from 'vitest';
import { calculate, resolve } from '../../index.js';
import { openOffer, perform } from '../../kit/offers.js';
import { ScriptedReferee } from '../../referees/scripted.js';
import {
  act,
  actionsLeft,
  BOW,
  carrying,
  chance,
  effects,
  enter,
  FAIL,
  FOE,
  fighting,
  inside,
  MISS,
  outside,
  PASS,
  STEALTH,
  sheet,
  spotted,
  total,
  unhurried,
} from './testing/runs.js';

const formula = (name, params) => calculate(`palladium.${name}`, params);
const PISTOL = { name: 'Pistol', kind: 'ranged', damage: '1d6', programming: 1 };
const emptied = (...spares) => act(unhurried(spotted({}, { hacker: carrying(PISTOL, ...spares) })), 'shoot', FOE, MISS);

describe('weapons', () => {
  test.each([
    ['1d6', 78],
    ['6d6', 13],
    ['1D6×10', 8],
  ])("the author's payloads at 78 in Programming: %s has %i shots", (damage, shots) => {
    expect(sheet(outside({ hacker: carrying({ ...BOW, damage }) })).Bow).toContain(`${shots} of ${shots} shots`);
  });

  test('a melee weapon has a die for each 10% of Programming, rounded up, so 78% gives 8', () => {
    expect([70, 71, 78].map((programming) => formula('melee-dice', { programming }))).toEqual([7, 8, 8]);
  });

  test('every shot uses up payload, hit or miss, and a melee weapon uses none', () => {
    expect(emptied().offered('shoot', FOE).closed).toContain('empty');
    expect(act(fighting(), 'strike', FOE, MISS, MISS).hacker.shots).toEqual([]);
  });

  test.each([
    [68, '1 of 1'],
    [69, '0 of 1'],
  ])('reloading takes two actions and a Programming roll: %i leaves %s', (face, shots) => {
    const run = emptied();
    const before = actionsLeft(run);
    expect(sheet(act(run, 'reload', 'pistol', face)).Pistol).toContain(shots);
    expect(actionsLeft(run)).toBe(before - 2);
  });

  test('loading another takes one action and no roll', () => {
    const run = emptied(BOW);
    const before = actionsLeft(run);
    expect(act(run, 'load', 'bow').offered('shoot', FOE).closed).toBeUndefined();
    expect(actionsLeft(run)).toBe(before - 1);
  });

  test('the autopilot loads a spare rather than reload', () => {
    const objectives = [{ do: 'download', target: 'Cipher' }];
    const run = act(unhurried(spotted({}, { hacker: carrying(PISTOL, BOW), objectives })), 'shoot', FOE, MISS);
    expect(run.advice('ada')).toEqual({ action: 'load', target: 'bow' });
  });
});

describe('the deck', () => {
  test('runs one program of each kind', () => {
    const run = inside({ hacker: carrying({ name: 'Better', kind: 'decryption', percent: 30 }) });
    expect(chance(run, 'download', 'plans')).toBe(60);
    expect(chance(act(run, 'load', 'better'), 'download', 'plans')).toBe(80);
  });

  test('needs no decryption program', () => {
    expect(chance(outside({ hacker: { programs: [STEALTH] } }), 'enter', 'lab')).toBe(50);
  });

  test('runs any number of miscellaneous programs, which the GM adjudicates', () => {
    const run = inside({ hacker: carrying(...['Kazoo', 'Flare'].map((name) => ({ name, kind: 'miscellaneous' }))) });
    expect(['kazoo', 'flare'].flatMap((id) => run.act('run', { target: id, choices: ['story'] }).said)).toEqual([
      'Ada runs Kazoo.',
      'Ada runs Flare.',
    ]);
  });

  test('the GM can rule that a miscellaneous program gets rid of a foe', () => {
    const run = spotted({}, { hacker: carrying({ name: 'Decoy', kind: 'miscellaneous' }) });
    expect(run.act('run', { target: 'decoy', choices: [FOE] }).said).toContain('Combat ICE is destroyed by Decoy.');
    expect(effects(run)).toEqual({});
  });
});

describe('on-the-fly programming', () => {
  const armed = () => act(inside(), 'improvise', 'decryption', PASS);

  test("the author's example: decryption is altered at −10%, and attacks the ICE in the same round", () => {
    const run = act(fighting({ vdc: 4 }, { hacker: carrying() }), 'improvise', 'decryption', 58, MISS);
    expect(run.modifiers()).toEqual({ 'On the fly': -10, Green: -10 });
    expect(run.state.round).toBe(2);
    expect(act(run, 'lash-out', FOE, 10, 1, [1, 1, 1, 1]).said).toContain('Combat ICE is destroyed by Ada.');
  });

  test("a program turned weapon does half its owner's melee dice, and shoots at a distant foe", () => {
    const run = act(unhurried(spotted()), 'improvise', 'decryption', PASS);
    expect(effects(act(run, 'lash-out', FOE, 5, [2, 2, 2, 2]))).toEqual({ 'Combat ICE': '12 health' });
  });

  test('it loses its old job until it is turned back', () => {
    expect(chance(armed(), 'download', 'plans')).toBe(50);
    expect(chance(act(armed(), 'restore', 'decryption', PASS), 'download', 'plans')).toBe(60);
  });

  test('a failure adds to the Security Total', () => {
    expect(total(act(inside(), 'improvise', 'decryption', 59))).toBe(1);
  });

  test('for any other change, the GM sets the penalty, and says what a success does', () => {
    const run = inside().act('alter', { target: 'sword', choices: ['30', 'strike-2'], faces: [38] });
    expect([run.modifiers()['On the fly'], run.rolls[0].verdict]).toEqual([-30, 'Success']);
    expect(run.said.at(-1)).toBe('Sword gives Ada +2 on the next strike roll.');
  });

  test('takes the color of the node that the hacker is in, not of one that they failed to enter', () => {
    const run = enter(inside({ beyond: [{ name: 'Vault', color: 'black', links: ['Lab'] }] }), 'vault', FAIL);
    expect(chance(run, 'improvise', 'decryption')).toBe(58);
  });
});

describe('writing and buying', () => {
  test.each([
    ['decryption is −5 for each +5', { kind: 'decryption', percent: 10 }, -10],
    ['part of a step costs a whole one', { kind: 'decryption', percent: 11 }, -15],
    ['stealth is free up to half Programming, rounded down', { kind: 'stealth', percent: 39 }, 0],
    ['stealth costs from the next point', { kind: 'stealth', percent: 40 }, -5],
    ['stealth is −5 for each +10', { kind: 'stealth', percent: 69 }, -15],
    ['a ranged weapon is −15', { kind: 'ranged' }, -15],
    ['a ranged D8 is −30 more', { kind: 'ranged', sides: 8 }, -45],
    ['a ranged D10 is −30 more again', { kind: 'ranged', sides: 10 }, -75],
    ['a melee weapon has no penalty', { kind: 'melee' }, 0],
    ['a melee D8 is −15', { kind: 'melee', sides: 8 }, -15],
    ['a melee D10 is −30', { kind: 'melee', sides: 10 }, -30],
  ])('%s', (_, design, penalty) => {
    expect(formula('writing-penalty', { programming: 79, ...design })).toBe(penalty);
  });

  test('writing is a Programming roll at that penalty', () => {
    const write = (face) => resolve('palladium.write', { kind: 'ranged', programming: 78 }, [face]).outcome;
    expect([63, 64].map(write)).toEqual(['success', 'failure']);
  });

  test.each([
    ['decryption', 7],
    ['stealth', 7],
    ['melee', 3],
    ['ranged', 14],
  ])('a try at %s takes %i days', (kind, days) => {
    expect(resolve('palladium.write', { kind, programming: 78 }, [1]).rolls[0].help).toContain(`${days} days`);
  });

  test.each([
    ['decryption over 60', 'writing-penalty', { kind: 'decryption', programming: 98, percent: 61 }, '60'],
    ['stealth over 92', 'writing-penalty', { kind: 'stealth', programming: 98, percent: 93 }, '92'],
    ['dice above D10', 'writing-penalty', { kind: 'melee', programming: 98, sides: 12 }, '6, 8 or 10'],
    ['more than ten dice', 'payload', { programming: 78, dice: 11 }, '10'],
    ['a price for decryption over 60', 'decryption-price', { bonus: 61 }, '60'],
    ['a price for stealth over 92', 'stealth-price', { percent: 93 }, '92'],
  ])('refuses %s', (_, name, params, words) => {
    expect(() => formula(name, params)).toThrow(words);
  });

  test('decryption is $4,000 a point, and stealth $1,500', () => {
    expect(formula('decryption-price', { bonus: 10 })).toBe(40_000);
    expect(formula('stealth-price', { percent: 50 })).toBe(75_000);
  });

  test('a melee weapon is $300 a point of Size, which is its maximum damage', () => {
    expect(formula('weapon-price', { range: 'melee', damage: '8d6' })).toBe(48 * 300);
  });

  test('a ranged weapon is $500 a point of Size, which is twice its maximum damage', () => {
    expect(formula('weapon-price', { range: 'ranged', damage: '1d6x10' })).toBe(120 * 500);
  });

  test('ghosthacking software is $50,000', () => {
    expect(sheet(outside({ hacker: carrying({ kind: 'ghosthack' }) })).Ghosthacking).toBe('$50,000');
  });
});

test('a rewrite asks the player what the program should do', () => {
  const run = inside();
  const referee = new ScriptedReferee({ choices: ['10', 'story'], faces: [1] });
  expect(run.offered('alter', 'sword').asks).toBe('What should it do?');
  perform(openOffer(run.rules.actions, run, 'ada', { action: 'alter', target: 'sword' }), referee, 'cut doors');
  expect(referee.events[0].text).toBe('Ada rewrites Sword on the fly: “cut doors”.');
});
