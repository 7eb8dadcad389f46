import { expect, test } from 'vitest';
import { foundry } from './foundry.js';

function sheetOf(toughness, autoCalcToughness, items = []) {
  const d8 = { die: { sides: 8, modifier: 0 } };
  const system = {
    attributes: { smarts: d8, spirit: d8, vigor: d8 },
    stats: { toughness, size: 0 },
    details: { autoCalcToughness },
  };
  return foundry.read({ name: 'Wren', type: 'character', system, items }).sheet;
}

function armor(value, equipStatus, torso) {
  return { name: 'Gear', type: 'armor', system: { armor: value, equipStatus, locations: { torso } } };
}

test('armor that Foundry works out is the best that is worn on the torso', () => {
  const gear = [armor(2, 3, true), armor(4, 1, true), armor(3, 3, false)];
  expect(sheetOf({ value: 0, armor: 0 }, true, gear)).toMatchObject({ toughness: 6, armor: 2 });
});

test('a Toughness that was left blank comes from Vigor', () => {
  expect(sheetOf({ value: null, armor: 0 }, false).toughness).toBe(6);
});
