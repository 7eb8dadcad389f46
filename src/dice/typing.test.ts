import { expect, test } from 'vitest';
import { FULL_DECK } from './cards.js';
import { faultSoFar } from './typing.js';

const D6 = { kind: 'numbered', sides: 6, explodes: true };
const D100 = { kind: 'numbered', sides: 100 };
const CARD = { kind: 'card', deck: FULL_DECK };
const BOOST = { kind: 'symbols', label: 'Boost', faces: ['-', 'sa'], legend: { s: {}, a: {} } };

test.each([
  [[D6, D6], '6+6+2 6+1'],
  [[D6], '19'],
  [[D100], '00'],
  [[CARD, CARD], '10h Joker'],
  [[BOOST, BOOST], 'as blank'],
])('no fault is found on the way to a sound entry (%#)', (dice, text) => {
  for (let typed = 0; typed <= text.length; typed++) expect(faultSoFar(dice, text.slice(0, typed))).toBeUndefined();
});

test.each([
  [[D6], '6+99', 'cannot show 99'],
  [[D6, D6], '5+2', 'only on a 6'],
  [[D6, D6], '6 3', 'cannot stop at 6'],
  [[D6], '3 4', 'takes one face'],
  [[D100], '101', 'cannot show 101'],
  [[CARD], 'x', 'not a card'],
  [[CARD, CARD], 'AS as', 'already been drawn'],
  [[BOOST], 'ss', 'cannot show "ss"'],
])('a fault that more typing cannot mend is found at once (%#)', (dice, text, fault) => {
  expect(faultSoFar(dice, text)).toContain(fault);
});
