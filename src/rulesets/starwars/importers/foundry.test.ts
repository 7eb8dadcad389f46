import { describe, expect, test } from 'vitest';
import { readCharacter } from '../../../prep/import/character-file.js';
import { starwars } from '../index.js';

const read = (data) => readCharacter([starwars], JSON.stringify(data), 'file');

const BODY = {
  characteristics: { Brawn: { value: 0 }, Intellect: { value: 1 }, Cunning: { value: 2 }, Willpower: { value: 0 } },
  skills: { Computers: { rank: 1, characteristic: 'Intellect' }, Deception: { rank: 3, characteristic: 'Cunning' } },
  stats: { wounds: { max: 0 }, strain: { max: 1 } },
};

describe('from version 1.907', () => {
  const effect = (name, changes, more) => ({
    name,
    transfer: true,
    changes: Object.entries(changes).map(([key, value]) => ({ key: `system.${key}`, mode: 2, value: String(value) })),
    ...more,
  });
  const item = (name, type, effects, system = {}) => ({ name, type, system, effects });
  const inherent = { 'characteristics.Intellect.value': 3, 'stats.wounds.max': 11, 'stats.strain.max': 12 };
  const species = item('Duros', 'species', [effect('(inherent)', inherent)], {
    attributes: { Intellect: { modtype: 'Characteristic', mod: 'Intellect', value: 3 } },
  });
  const actor = (items = [], more = {}) => ({
    name: 'Vesh',
    type: 'character',
    system: BODY,
    items: [species, ...items],
    _stats: { systemId: 'starwarsffg', systemVersion: '2.0.4' },
    ...more,
  });

  test('a number is the stored one, and the effects of items and of purchases', () => {
    const { sheet, crew } = read(actor([], { effects: [effect('purchased-1', { 'skills.Computers.rank': 1 })] }));
    expect(sheet).toEqual({ name: 'Vesh', intellect: 4, computers: 2, strain: 13, wounds: 11 });
    expect(crew.talk).toEqual({ name: 'Deception', level: '2/3' });
  });

  test('Boost and Setback dice on Computers are standing modifiers, from what is in use', () => {
    const dice = (die) => [effect('attr1', { [`skills.Computers.${die}`]: 1 })];
    const items = [
      item('Slicer gear', 'gear', dice('boost')),
      item('Mittens', 'armour', dice('setback'), { equippable: { equipped: true } }),
      item('Packed suit', 'armour', dice('boost'), { equippable: { equipped: false } }),
    ];
    expect(read(actor(items)).sheet.modifiers).toEqual([
      { label: 'Slicer gear', value: 1 },
      { label: 'Mittens', value: -1 },
    ]);
  });

  test("a tree's learned talents are listed, and so is an effect that these rules cannot hold", () => {
    const talents = {
      talent0: { name: 'Codebreaker', islearned: true, attributes: { attr1: {} } },
      talent1: { name: 'Grit', islearned: false, attributes: { attr2: {} } },
    };
    const effects = [
      effect('attr1', { 'skills.Computers.remsetback': 1 }),
      effect('attr2', { 'stats.strain.max': 1 }, { disabled: true }),
    ];
    const { sheet, left } = read(actor([item('Slicer', 'specialization', effects, { talents })]));
    expect(sheet.strain).toBe(13);
    expect(left[0]).toMatch(/^Slicing talents.*: Codebreaker\.$/);
    expect(left.at(-1)).toBe('Effects on slicing that are not counted, or only in part: Codebreaker.');
  });

  test('a passing condition is listed, and adds no dice', () => {
    const effects = [effect('Boost Next Check', { 'skills.Computers.boost': 1 }, { statuses: ['once'] })];
    const { sheet, left } = read(actor([], { effects }));
    expect([sheet.modifiers, left.at(-1)]).toEqual([undefined, 'Passing conditions: Boost Next Check.']);
  });

  test('a talent may have any name', () => {
    const talents = ['constructor', '__proto__', '__proto__'].map((name) => item(name, 'talent', []));
    expect(read(actor(talents)).left[0]).toBe('Other talents: constructor and __proto__ 2.');
  });

  test('a rival takes strain as wounds', () => {
    expect(read(actor([], { type: 'rival' })).sheet).toMatchObject({ strain: 11, wounds: 11 });
  });

  test('a group of minions pools its wounds, and has a rank in a group skill for each after the first', () => {
    const skills = { Computers: { rank: 0, characteristic: 'Intellect', groupskill: true } };
    const system = { ...BODY, skills, unit_wounds: { value: 5 }, quantity: { max: 3 } };
    expect(read(actor([], { type: 'minion', system })).sheet).toMatchObject({ computers: 2, wounds: 15, strain: 15 });
  });

  test('a number that was never filled in is the stock one, with a notice', () => {
    const { sheet, filled } = read(actor([], { items: [] }));
    expect([sheet.wounds, filled]).toEqual([12, ['The character has no wound threshold, so it is the stock 12.']]);
  });

  test.each(['vehicle', 'homestead', 'talent'])('a %s is refused by name', (type) => {
    expect(() => read(actor([], { type, system: {} }))).toThrow(`its type is "${type}"`);
  });

  test('an export in Edit Mode is refused, since its effects are all switched off', () => {
    const items = [item('Duros', 'species', [effect('(inherent)', inherent, { disabled: true })])];
    const flags = { starwarsffg: { config: { enableEditMode: true } } };
    expect(() => read(actor([], { items, flags }))).toThrow('Edit Mode');
  });
});

describe.each(['data', 'system'])('before version 1.907, under "%s"', (key) => {
  const modifiers = (...rows) =>
    Object.fromEntries(rows.map(([modtype, mod, value]) => [mod, { modtype, mod, value }]));
  const item = (name, type, body) => ({ name, type, [key]: body });
  const species = item('Duros', 'species', {
    attributes: modifiers(
      ['Characteristic', 'Intellect', 3],
      ['Characteristic', 'Brawn', 1],
      ['Stat', 'Wounds', 11],
      ['Stat', 'Strain', 10],
      ['Skill Rank', 'Computers', '1'],
    ),
  });
  const bought = modifiers(
    ['Characteristic', 'Intellect', 0],
    ['Characteristic', 'Brawn', 1],
    ['Stat', 'Wounds', 0],
    ['Stat', 'Strain', 4],
    ['Skill Rank', 'Computers', 2],
  );
  const sheetWith = (...items) =>
    read({
      name: 'Vesh',
      type: 'character',
      [key]: { ...BODY, attributes: bought },
      items: [species, ...items],
      flags: { exportSource: { system: 'starwarsffg', systemVersion: '1.809' } },
    }).sheet;

  test("a number is what was bought and the species' part, and a typed threshold takes the characteristic's place", () => {
    expect(sheetWith()).toEqual({ name: 'Vesh', intellect: 3, computers: 3, strain: 14, wounds: 13 });
  });

  test('a talent counts once for each rank, and a later rise in Brawn adds no wounds', () => {
    const grit = { attributes: modifiers(['Stat', 'Strain', 1]), ranks: { ranked: true, current: 2 } };
    const talents = {
      talent0: { islearned: true, attributes: modifiers(['Characteristic', 'Brawn', 1]) },
      talent1: { islearned: true, attributes: modifiers(['Characteristic', 'Intellect', 1]) },
      talent2: { islearned: false, attributes: modifiers(['Stat', 'Wounds', 2]) },
    };
    const sheet = sheetWith(item('Grit', 'talent', grit), item('Slicer', 'specialization', { talents }));
    expect(sheet).toMatchObject({ intellect: 4, strain: 16, wounds: 13 });
  });

  test("worn armor adds its attachments' dice, unless they are switched off", () => {
    const fitting = (active) => ({ [key]: { active, attributes: modifiers(['Skill Boost', 'Computers', 1]) } });
    const suit = { equippable: { equipped: true }, itemattachment: [fitting(true), fitting(false)] };
    expect(sheetWith(item('Suit', 'armour', suit)).modifiers).toEqual([{ label: 'Suit', value: 1 }]);
  });
});
