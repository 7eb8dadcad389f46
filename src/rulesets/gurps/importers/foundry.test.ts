import { expect, test } from 'vitest';
import { readCharacter } from '../../../prep/import/character-file.js';
import { gurps } from '../index.js';

const read = (data) => readCharacter([gurps], JSON.stringify(data), 'file');

const attribute = (level) => ({ import: level, value: 10 });
const listOf = (...rows) => Object.fromEntries(rows.map((row, place) => [`0000${place}`, row]));
const NUMBERS = {
  attributes: { IQ: attribute(14), DX: attribute('11'), HT: attribute(9), PER: attribute(13) },
  HP: { value: 3, max: 12 },
};
const BODY = {
  ...NUMBERS,
  skills: listOf(
    {
      name: 'Work',
      collapsed: listOf({ name: 'Computer Hacking/TL9', import: '15', level: 9, relativelevel: 'IQ+1' }),
    },
    { name: 'Computer Operation/TL9', import: 16, level: '', relativelevel: 'IQ+2' },
    { name: 'Electronics Repair/TL9 (Security)', import: 12, relativelevel: 'IQ-2' },
  ),
  ads: listOf(
    { name: 'Body', contains: listOf({ name: 'Hard to Kill 2' }, { name: 'Low Pain Threshold' }) },
    { name: 'Luck', notes: '[Extraordinary]' },
    { name: 'Greed' },
  ),
};
const actor = (more) => ({ name: 'Ida', type: 'character', system: BODY, ...more });
const gear = (bonuses, more) => ({ name: 'Gear', type: 'equipment', system: { bonuses, equipped: true, ...more } });

test.each(['system', 'data'])('under "%s", numbers are the imported ones, inside containers too', (key) => {
  const { sheet, left } = read({ name: 'Ida', type: 'character', [key]: BODY });
  expect(sheet).toEqual({
    name: 'Ida',
    iq: 14,
    dx: 11,
    ht: 9,
    hp: 12,
    skills: { hacking: 15, operation: 16 },
    advantages: ['Extraordinary Luck', 'Hard to Kill 2'],
    disadvantages: ['Low Pain Threshold'],
  });
  expect(left).toEqual([
    'Skills that netrunning does not call for: Electronics Repair (Security).',
    'Traits that change no roll in a run: Greed.',
  ]);
});

test.each([
  ['on IQ raises its skills too', [gear('[IQ+1]')], [15, 16, 17]],
  ['on a skill raises those that start so', [gear('DR +2 *torso\nS:"Computer Hack"+2')], [14, 17, 16]],
  ['may name skills with a star', [gear('Sk:Comp*Op -1')], [14, 15, 15]],
  ['needs its item equipped', [gear('IQ+1', { equipped: false })], [14, 15, 16]],
  ['counts once for copies of an item', [1, 2].map(() => gear('IQ+1', { globalid: 'a' })), [15, 16, 17]],
])("an item's bonus %s", (_, items, levels) => {
  const { iq, skills } = read(actor({ items })).sheet;
  expect([iq, skills.hacking, skills.operation]).toEqual(levels);
});

test('more than 100 bonuses to skills are refused', () => {
  const withBonuses = (count) => read(actor({ items: [gear('S:Climbing+1\n'.repeat(count))] }));
  expect(withBonuses(100).sheet.skills.hacking).toBe(15);
  expect(() => withBonuses(101)).toThrow('more than 100 bonuses');
});

test('formulas, strange bonuses and effects on anything else are listed, and not counted', () => {
  const skills = listOf({ name: 'Computer Hacking', import: 9, otf: 'IQ-8' });
  const effects = [{ name: 'Drug', changes: [{ key: 'system.FP.max', mode: 2, value: '1' }] }];
  const { left, filled } = read(actor({ system: { ...NUMBERS, skills }, items: [gear('+1 to hack')], effects }));
  expect(filled[0]).toContain('no Computer Hacking');
  expect(left).toEqual([
    'Skills with a formula or no level: Computer Hacking.',
    "Items' bonuses that were not understood: +1 to hack.",
    'Effects that are not counted, or only in part: Drug.',
  ]);
});

test('where the actor has no lists, its skills and traits are its items', () => {
  const items = [
    { name: 'Computer Hacking', type: 'skill', system: { importedLevel: 17, otf: '' } },
    { name: 'Hard to Subdue', type: 'feature', system: { level: 3 } },
    { name: 'Fit', type: 'feature', system: { disabled: true } },
  ];
  const { skills, advantages } = read(actor({ system: NUMBERS, items })).sheet;
  expect([skills.hacking, advantages]).toEqual([17, ['Hard to Subdue 3']]);
});

test('a crew member without Observation notices with Perception', () => {
  expect(read(actor()).crew).toEqual({
    tinker: { name: 'Electronics Repair (Security)', level: '12' },
    notice: { name: 'Perception', level: '13' },
  });
});
