import { expect, test } from 'vitest';
import { addFractions, fraction, fractionText, fractionValue } from './fraction.js';

test('a fraction is in lowest terms', () => {
  expect([fraction(6n, 216n), fraction(0n, 36n), fraction(8n, 8n)].map(fractionText)).toEqual(['1/36', '0/1', '1/1']);
});

test('a sum is in lowest terms', () => {
  expect(fractionText(addFractions(fraction(1n, 6n), fraction(1n, 3n)))).toBe('1/2');
});

test('a fraction has a value even when both its halves overflow a float', () => {
  expect(fractionValue(fraction(6n ** 500n + 1n, 4n * 6n ** 500n))).toBe(0.25);
});

test('a long shot keeps its precision', () => {
  expect(fractionValue(fraction(1n, 10n ** 100n))).toBe(1e-100);
});
