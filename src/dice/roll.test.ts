import { expect, test } from 'vitest';
import { drawCard, signed, sumText } from './roll.js';

test('a sum shows every term, with true minus signs', () => {
  const modifiers = [
    { label: 'Alarm', value: -8 },
    { label: 'Edge', value: 1 },
  ];
  expect(sumText([3, 2], modifiers)).toBe('3 + 2 − 8 + 1 = −2');
});

test('a lone term stands as it is', () => {
  expect(sumText([7], [])).toBe('7');
});

test('a modifier always has a sign', () => {
  expect([2, 0, -2].map(signed)).toEqual(['+2', '+0', '−2']);
});

test('a card is as likely as it is common in what is left of the deck', () => {
  const roll = drawCard(['AS', 'joker', 'joker']);
  expect(Object.fromEntries(roll.distribution())).toEqual({ AS: 1n, joker: 2n });
  expect(roll.explain(['joker'])).toEqual({ sum: '2 cards left', verdict: 'joker' });
});
