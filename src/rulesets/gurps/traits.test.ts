import { describe, expect, test } from 'vitest';
import { readCharacter } from '../../prep/import/character-file.js';
import { GCS } from '../../prep/testing/characters.js';
import { gurps } from './index.js';
import {
  armed,
  by,
  dice,
  effects,
  facts,
  fixed,
  hunted,
  MISS,
  outside,
  SAM,
  sheet,
  TRACED,
  wait,
} from './testing/runs.js';

const HEALTHY = dice(5);
const DECK_HOLDS = dice(13);

/** A maximum hit from Complexity 2, for 8 damage. */
const zapped = (hacker, ...faces) =>
  wait(hunted({ system: armed({ kind: 'zap', complexity: 2 }), hacker }), by(5, 2), ...faces);

test.each([
  [{ advantages: ['High Pain Threshold'] }, undefined, undefined],
  [{ disadvantages: ['Low Pain Threshold'] }, '−8', -8],
])('with %j, the shock of 8 injury is %s', (hacker, shown, modifier) => {
  const run = zapped(hacker, HEALTHY, DECK_HOLDS);
  expect(effects(run).Shock).toBe(shown);
  expect(run.act('evade', { target: 'lab', faces: [...MISS, ...MISS] }).modifiers().Shock).toBe(modifier);
});

test.each([
  [{ advantages: ['Fit'] }, { Fit: 1 }],
  [{ advantages: ['Fit', 'very fit'] }, { 'Very Fit': 2 }],
  [{ disadvantages: ['Unfit'] }, { Unfit: -1 }],
  [{ disadvantages: ['Very Unfit'] }, { 'Very Unfit': -2 }],
])('%j gives HT rolls %j', (hacker, modifiers) => {
  expect(zapped(hacker, dice(4), DECK_HOLDS).modifiers(2)).toEqual({ Injury: -4, ...modifiers });
});

test('Combat Reflexes adds 1 to initiative, which can put the hacker first', () => {
  const slow = { dx: 4 };
  expect(effects(fixed({ hacker: slow }, TRACED)).Located).toBeDefined();
  const run = fixed({ hacker: { ...slow, advantages: ['Combat Reflexes'] } });
  expect([sheet(run).Initiative, effects(run).Located]).toEqual(['11', undefined]);
});

describe('Hard to Kill', () => {
  const hacker = { hp: 4, advantages: ['Hard to Kill 2'] };

  test('adds its level against death, and whoever lives only by that collapses', () => {
    const fateOn = (roll) => zapped(hacker, dice(roll), roll > 12 ? [] : HEALTHY, DECK_HOLDS).hacker.exit.how;
    expect([12, 13].map(fateOn)).toEqual(['collapsed, seemingly dead', 'was killed by Black ICE']);
    expect(zapped(hacker, dice(10), HEALTHY, DECK_HOLDS, HEALTHY).hacker.exit).toBeUndefined();
  });

  test('keeps the heart going after lethal shock, but not the hacker awake', () => {
    const fateOn = (roll) => zapped({ ...hacker, hp: 10 }, dice(roll), DECK_HOLDS).hacker.exit.how;
    expect([7, 12, 13].map(fateOn)).toEqual([
      'was shocked unconscious',
      'was shocked unconscious',
      'had a heart attack',
    ]);
  });
});

test('Easy to Kill takes its level from a roll against death', () => {
  expect(zapped({ hp: 4, disadvantages: ['Easy to Kill 2'] }, dice(9), DECK_HOLDS).debrief.reason).toContain('killed');
});

test('Hard to Subdue adds its level to staying conscious, and does nothing for the heart', () => {
  const hacker = { hp: 8, advantages: ['Hard to Subdue 2'] };
  expect(zapped(hacker, dice(8), DECK_HOLDS, dice(12)).hacker.exit).toBeUndefined();
  expect(zapped(hacker, dice(11), DECK_HOLDS).hacker.exit.how).toBe('had a heart attack');
});

test('with Immunity to Metabolic Hazards, lethal shock knocks out but stops no heart', () => {
  const run = zapped({ advantages: ['Immunity to Metabolic Hazards'] }, dice(18), DECK_HOLDS);
  expect(run.hacker.exit.how).toBe('was shocked unconscious');
});

test("a sysop's traits count too", () => {
  const sysop = { ...SAM, advantages: ['Combat Reflexes'], disadvantages: ['Phobia (Machines)'] };
  expect(facts(outside({ system: { sysop } }))).toMatchObject({ "Sam's Initiative": '12.5', "Sam's Operation": '8' });
});

describe('a GURPS Character Sheet', () => {
  const read = (more) => readCharacter([gurps], JSON.stringify({ ...GCS, ...more }), 'file');
  const traitsFrom = (more) => {
    const { advantages, disadvantages } = read(more).hacker.sheet;
    return [...advantages, ...disadvantages];
  };

  test.each([
    [{ name: 'Luck', modifiers: [{ name: 'Ridiculous', disabled: true }] }, 'Luck'],
    [{ name: 'Luck', modifiers: [{ name: 'Ridiculous' }] }, 'Ridiculous Luck'],
    [{ name: 'Luck, Extraordinary' }, 'Extraordinary Luck'],
    [{ name: 'Luck (Extraordinary)' }, 'Extraordinary Luck'],
    [{ name: 'Mind', children: [{ name: 'High Pain Threshold' }] }, 'High Pain Threshold'],
    [{ name: 'Hard to Kill', levels: 3 }, 'Hard to Kill 3'],
    [{ name: 'Resistant', local_notes: 'Immune to metabolic hazards' }, 'Immunity to Metabolic Hazards'],
    [{ name: 'Neurological Disorder (Mild)' }, 'Neurological Disorder'],
    [{ name: 'Phobia (Machines)' }, 'Phobia (Machines)'],
  ])('brings %j as %s', (row, trait) => {
    expect(traitsFrom({ traits: [row] })).toEqual([trait]);
  });

  test('of version 2 calls its traits advantages, and writes levels as text', () => {
    expect(traitsFrom({ version: 2, advantages: [{ name: 'Hard to Subdue', levels: '2' }] })).toEqual([
      'Hard to Subdue 2',
    ]);
  });

  test('leaves behind what is switched off, and names the traits that change no roll', () => {
    const traits = [
      { name: 'Luck', disabled: true },
      { name: 'Other Form', disabled: true, children: [{ name: 'Fit' }] },
      { name: 'Phobia (Heights)' },
    ];
    expect(traitsFrom({ traits })).toEqual([]);
    expect(read({ traits }).left).toContain('Traits that change no roll in a run: Phobia (Heights).');
  });
});
