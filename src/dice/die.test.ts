import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FULL_DECK } from './cards.js';
import { checkFaces, splitFaces, throwDice } from './die.js';
import { InputError } from './input-error.js';
import { Random } from './random.js';

const D6 = { kind: 'numbered', sides: 6 };
const ACING_D6 = { ...D6, explodes: true };
const CARD = { kind: 'card', deck: FULL_DECK };

describe('throwing', () => {
  const showing = (...faces) => ({ upTo: () => faces.shift() });

  test('an exploding die is thrown again and added for as long as it shows its top face', () => {
    expect(throwDice([ACING_D6, ACING_D6], showing(6, 6, 2, 5))).toEqual([14, 5]);
  });

  test('a plain die stops on its top face', () => {
    expect(throwDice([D6, D6], showing(6, 2))).toEqual([6, 2]);
  });

  test('the cards of one roll are drawn without replacement', () => {
    expect(throwDice(Array(54).fill(CARD), Random.seeded('deal')).sort()).toEqual(FULL_DECK.toSorted());
  });

  test('whatever can be thrown can also be typed in', () => {
    const numbered = fc.record({
      kind: fc.constant('numbered'),
      sides: fc.integer({ min: 2, max: 100 }),
      explodes: fc.boolean(),
    });
    const property = fc.property(fc.array(fc.oneof(numbered, fc.constant(CARD))), fc.string(), (dice, seed) => {
      const faces = throwDice(dice, Random.seeded(seed));
      expect(checkFaces(dice, splitFaces(faces.join(' ')))).toEqual(faces);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('typed faces', () => {
  const STOPPING_D6 = { ...ACING_D6, mayStop: true };

  test('a die that may stop can end on its top face', () => {
    expect(checkFaces([STOPPING_D6, STOPPING_D6], ['6', '6+6'])).toEqual([6, 12]);
  });

  test('spaces, commas and semicolons part the dice, and a plus joins the throws of one', () => {
    expect(splitFaces(' 7,6 + 3;\tAS  2 ')).toEqual(['7', '6+3', 'AS', '2']);
  });

  test('an exploded die is given as its total or as its throws', () => {
    expect(checkFaces([ACING_D6, ACING_D6], [15, '6+6+3'])).toEqual([15, 15]);
  });

  test.each([
    [D6, 0, 'from 1 to 6'],
    [D6, 7, 'from 1 to 6'],
    [D6, '2+3', 'from 1 to 6'],
    [D6, -1, 'not a face of a d6'],
    [D6, 2.5, 'not a face of a d6'],
    [D6, 'AS', 'not a face of a d6'],
    [D6, null, 'not a face of a d6'],
    [ACING_D6, 0, 'from 1 up'],
    [ACING_D6, 6, 'such as 7'],
    [ACING_D6, '6+6', 'such as 13'],
    [ACING_D6, '5+2', 'Leave modifiers out'],
    [{ ...ACING_D6, sides: 8 }, '5+2', 'only on an 8'],
    [ACING_D6, '6+7', 'cannot show 7, so 6+7 is impossible'],
    [ACING_D6, '6+6+99', 'cannot show 99'],
    [ACING_D6, '6+0', 'cannot show 0'],
    [STOPPING_D6, '6+0', 'cannot show 0'],
    [STOPPING_D6, '6+12', 'cannot show 12'],
    [CARD, '1S', 'not a card'],
  ])('an impossible face is refused with a way to mend it (%#)', (die, face, advice) => {
    expect(() => checkFaces([die], [face])).toThrow(InputError);
    expect(() => checkFaces([die], [face])).toThrow(advice);
  });

  test('too few or too many faces are refused, naming the dice', () => {
    expect(() => checkFaces([D6, { ...D6, label: 'Wild' }], [3])).toThrow('takes 2 faces (d6, d6 Wild), not 1');
    expect(() => checkFaces([D6], [3, 4])).toThrow('takes one face (d6), not 2');
  });

  test('a card comes up only as often as the deck holds it', () => {
    expect(checkFaces([CARD, CARD], ['Joker', 'joker'])).toEqual(['joker', 'joker']);
    expect(() => checkFaces([CARD, CARD], ['AS', 'as'])).toThrow('AS has already been drawn');
  });
});
