import { expect, test } from 'vitest';
import { cardNamed, FULL_DECK, highestFirst, without } from './cards.js';

test('a deck has 52 different cards and two Jokers', () => {
  expect(FULL_DECK).toHaveLength(54);
  expect(new Set(FULL_DECK.filter((card) => card !== 'joker')).size).toBe(52);
});

test('Jokers come first, aces are high, and ties go by spades, hearts, diamonds, clubs', () => {
  const sorted = ['2S', 'KC', 'KH', 'AC', '10D', 'joker', 'KS', 'KD'].sort(highestFirst);
  expect(sorted).toEqual(['joker', 'AC', 'KS', 'KH', 'KD', 'KC', '10D', '2S']);
});

test('a card is named in any letter case', () => {
  expect(['as', '10h', 'JOKER', '1S'].map(cardNamed)).toEqual(['AS', '10H', 'joker', undefined]);
});

test('drawing one Joker leaves the other', () => {
  expect(without(['AS', 'joker', 'joker'], ['joker', 7])).toEqual(['AS', 'joker']);
});
