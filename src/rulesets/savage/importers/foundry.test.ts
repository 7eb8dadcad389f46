import { describe, expect, test } from 'vitest';
import { sheetSchema } from '../sheet.js';
import { foundry } from './foundry.js';

const d8 = { die: { sides: 8, modifier: 0 } };
const HACKING = { _id: 'aB3', name: 'Hacking', type: 'skill', system: { ...d8, attribute: 'smarts' } };
const DRIVING = { name: 'Driving', type: 'skill', system: { ...d8, attribute: 'agility' } };

/** Every die is a d8, so Toughness is 6. */
function read({ toughness = { value: 0, armor: 0 }, autoCalcToughness = true, items = [], effects = [] }) {
  const system = {
    attributes: { smarts: d8, spirit: d8, vigor: d8 },
    stats: { toughness, size: 0 },
    details: { autoCalcToughness },
    bennies: { max: 3 },
  };
  return foundry.read({ name: 'Wren', type: 'character', system, items: [HACKING, DRIVING, ...items], effects });
}

function armor(value, more = {}) {
  return { name: 'Gear', type: 'armor', system: { armor: value, equipStatus: 3, locations: { torso: true }, ...more } };
}

const [CUSTOM, MULTIPLY, ADD, DOWNGRADE, UPGRADE, OVERRIDE] = [0, 1, 2, 3, 4, 5];

function effect(key, mode, value, priority = null) {
  return { name: 'Gift', changes: [{ key, mode, value: String(value), priority }] };
}

describe('armor', () => {
  const natural = (value) => armor(value, { isNaturalArmor: true });

  test.each([
    ['counts only if worn on the torso', [armor(2), armor(4, { equipStatus: 1 }), armor(3, { locations: {} })], 2],
    ['is the best layer and half of the next, rounded down', [armor(1), armor(3), armor(4)], 5],
    ['adds natural armor in full', [armor(2), natural(3), natural(1)], 6],
    ['is worn in an old file if "equipped"', [armor(2, { equipStatus: undefined, equipped: true })], 2],
  ])('%s', (_, items, value) => {
    expect(read({ items }).sheet).toMatchObject({ toughness: 6, armor: value });
  });

  test("a worn piece's own Toughness bonus goes to Toughness", () => {
    const items = [armor(4, { toughness: 2 }), armor(0, { toughness: 1, equipStatus: 0 })];
    expect(read({ items }).sheet).toMatchObject({ toughness: 8, armor: 4 });
  });

  test('a stored total is stale where Foundry works it out', () => {
    expect(read({ toughness: { value: 12, armor: 6 }, items: [armor(2)] }).sheet.armor).toBe(2);
  });
});

test('a Toughness that was left blank comes from Vigor', () => {
  expect(read({ toughness: { value: null, armor: 0 }, autoCalcToughness: false }).sheet.toughness).toBe(6);
});

describe('an effect', () => {
  const TOUGHNESS = 'system.stats.toughness.value';
  const SIDES = '@Skill{Hacking}[system.die.sides]';
  const MODIFIER = '@Skill{Hacking}[system.die.modifier]';

  test.each([
    ['adds Bennies', [effect('system.bennies.max', ADD, 1)], { bennies: 4 }],
    ['adds armor', [effect('system.stats.toughness.armor', ADD, 2)], { toughness: 6, armor: 2 }],
    ['overrides a die', [effect(SIDES, OVERRIDE, 12)], { skills: { hacking: 'd12' } }],
    [
      'upgrades only what is lower',
      [effect(SIDES, UPGRADE, 6), effect(TOUGHNESS, UPGRADE, 9)],
      { toughness: 9, skills: { hacking: 'd8' } },
    ],
    ['downgrades', [effect(SIDES, DOWNGRADE, 4)], { skills: { hacking: 'd4' } }],
    ['multiplies before another adds', [effect(TOUGHNESS, ADD, 1), effect(TOUGHNESS, MULTIPLY, 2)], { toughness: 13 }],
    ['overrides last', [effect(TOUGHNESS, OVERRIDE, 9), effect(TOUGHNESS, ADD, 1)], { toughness: 9 }],
    ['goes by its own priority', [effect(TOUGHNESS, OVERRIDE, 9, 1), effect(TOUGHNESS, ADD, 1)], { toughness: 10 }],
    [
      'adds to a roll after an override',
      [effect(MODIFIER, ADD, 2), effect(MODIFIER, OVERRIDE, 1)],
      { skills: { hacking: 'd8+3' } },
    ],
    ['names a skill by its id', [effect('@Skill{aB3}[system.die.modifier]', ADD, 2)], { skills: { hacking: 'd8+2' } }],
    [
      'on Vigor rolls leaves Toughness alone',
      [effect('system.attributes.vigor.die.modifier', ADD, 2)],
      { toughness: 6, attributes: { vigor: 'd8+2' } },
    ],
    [
      'past a d12 of Vigor gives Toughness for every second step',
      [effect('system.attributes.vigor.die.sides', ADD, 8)],
      { toughness: 9, attributes: { vigor: 'd12+2' } },
    ],
    [
      'on all Traits reaches every die',
      [effect('system.stats.globalMods.trait', ADD, 1)],
      { toughness: 6, attributes: { vigor: 'd8+1' }, skills: { hacking: 'd8+1', driving: 'd8+1' } },
    ],
    [
      'on all of Smarts reaches its skills too',
      [effect('system.stats.globalMods.smarts', ADD, -1)],
      { attributes: { smarts: 'd8-1', spirit: 'd8' }, skills: { hacking: 'd8-1', driving: 'd8' } },
    ],
    [
      'has a word for its mode in the new layout',
      [{ system: { changes: [{ key: SIDES, type: 'override', value: 10 }] } }],
      { skills: { hacking: 'd10' } },
    ],
  ])('%s', (_, effects, expected) => {
    expect(read({ effects })).toMatchObject({ sheet: expected, left: [] });
  });

  test('counts once where an old actor holds a copy of what its item passes on', () => {
    const brawny = { ...effect(TOUGHNESS, ADD, 1), transfer: true };
    const items = [{ _id: 'e1', name: 'Brawny', type: 'edge', effects: [brawny] }];
    expect(read({ items, effects: [{ ...brawny, origin: 'Actor.a1.Item.e1' }] }).sheet.toughness).toBe(7);
  });

  test.each([
    ['something that the sheet lacks', effect('system.stats.globalMods.bennyTrait', ADD, 2)],
    ['a skill that the actor lacks', effect('@Skill{Boating}[system.die.sides]', ADD, 2)],
    ['a formula', effect(MODIFIER, ADD, '1d4')],
    ['a blank', effect(TOUGHNESS, OVERRIDE, '')],
    ["a module's own mode", effect(TOUGHNESS, CUSTOM, 2)],
  ])('is listed as left out: %s', (_, one) => {
    const { sheet, left } = read({ effects: [one] });
    expect([sheet, left]).toEqual([read({}).sheet, ['Effects that are not counted, or only in part: Gift.']]);
  });

  test('is listed, and not applied, on a Toughness that was typed in', () => {
    const typed = { toughness: { value: 9, armor: 2 }, autoCalcToughness: false };
    const { sheet, left } = read({ ...typed, effects: [effect(TOUGHNESS, ADD, 1)] });
    expect([sheet.toughness, sheet.armor, left.length]).toEqual([7, 2, 1]);
  });

  test('is listed if conditional, and not if disabled', () => {
    const one = effect(MODIFIER, ADD, 2);
    const effects = [
      { ...one, system: { conditionalEffect: true } },
      { ...one, name: 'Off', disabled: true },
    ];
    expect(read({ effects }).left).toEqual(['Conditional effects, which you can add as standing modifiers: Gift.']);
  });
});

test('a larger Wild Die is listed as left out', () => {
  const items = [{ name: 'Research', type: 'skill', system: { ...d8, 'wild-die': { sides: 10 } } }];
  expect(read({ items }).left).toEqual(['Wild Dice that are not a d6: Research.']);
});

test('an Edge that the rules play comes over, and its effect is not listed as left out', () => {
  const edge = (name, key) => ({ name, type: 'edge', effects: [{ ...effect(key, ADD, 2), name, transfer: true }] });
  const items = [
    edge('Nerves of Steel (Imp)', 'system.wounds.ignored'),
    edge('Elan', 'system.stats.globalMods.bennyTrait'),
  ];
  expect(read({ items })).toMatchObject({ sheet: { edges: ['Improved Nerves of Steel', 'Elan'] }, left: [] });
});

test.each([[[]], [[effect('system.bennies.max', ADD, 1)]]])('Luck is one Benny, with the effects %j', (effects) => {
  const { sheet } = read({ items: [{ name: 'Luck', type: 'edge' }], effects });
  expect(sheetSchema.parse(sheet).bennies).toBe(4);
});
