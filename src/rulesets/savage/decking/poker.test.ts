import { expect, test } from 'vitest';
import { FULL_DECK, JOKER, RANKS, SUITS } from '../../../dice/cards.js';
import { throwDice } from '../../../dice/die.js';
import { Random } from '../../../dice/random.js';
import { bestHand, drawHand, HAND_COUNTS, HAND_POINTS, HANDS } from './poker.js';
import { countHands } from './testing/count-hands.js';

/** Five cards and no Joker, read the slow way. */
function plainHand(cards) {
  const ranks = cards.map((card) => RANKS.indexOf(card.slice(0, -1))).sort((a, b) => a - b);
  const shape = [...new Set(ranks)]
    .map((rank) => ranks.filter((other) => other === rank).length)
    .sort()
    .join('');
  const flush = cards.every((card) => card.at(-1) === cards[0].at(-1));
  const straight = shape === '11111' && (ranks[4] - ranks[0] === 4 || ranks.join() === '0,1,2,3,12');
  const holds = [true, shape === '1112', shape === '122', shape === '113', straight, flush];
  return [...holds, shape === '23', shape === '14', straight && flush, shape === '5'].lastIndexOf(true);
}

function subsets(cards, size) {
  if (size === 0) return [[]];
  return cards.flatMap((card, place) => subsets(cards.slice(place + 1), size - 1).map((rest) => [card, ...rest]));
}

/** Tries each rank for a Joker. Its suit matters only for a flush, so it copies that of a plain card. */
function wildHand(cards) {
  const place = cards.indexOf(JOKER);
  if (place < 0) return plainHand(cards);
  const suit = cards.find((card) => card !== JOKER).at(-1);
  return Math.max(...RANKS.map((rank) => wildHand(cards.with(place, rank + suit))));
}

function bruteForce(cards) {
  return HANDS[Math.max(...subsets(cards, 5).map(wildHand))];
}

test.each([
  ['high-card', 1, 'QS KD AH 2C 3C'],
  ['pair', 3, 'joker 2C 5D 9H KS'],
  ['two-pair', 5, '2C 2D 5H 5S 9C 9D KH'],
  ['three-of-a-kind', 6, 'joker joker 2C 7D KH'],
  ['straight', 8, 'AS 2C 3D 4H 5S'],
  ['straight', 8, '10S JC QD KH AS'],
  ['flush', 10, '2H 3H 4H 5H 9H 6S'],
  ['full-house', 12, '2C 2D 9H 9S joker'],
  ['four-of-a-kind', 14, '2C 2D joker joker 9S 9H'],
  ['straight-flush', 16, 'AH 3H 5H joker joker'],
  ['five-of-a-kind', 20, '7C 7D 7H 7S joker'],
])('%s is worth %i points: %s', (hand, worth, cards) => {
  expect(bestHand(cards.split(' '))).toBe(hand);
  expect(HAND_POINTS[hand]).toBe(worth);
});

test('the best hand is the best of every five cards, with every card tried for each Joker', () => {
  const random = Random.seeded('poker');
  // Short decks make the rare hands common.
  const few = ['A', '2', '3', '4', '5', '6'].flatMap((rank) => SUITS.map((suit) => rank + suit));
  const decks = [FULL_DECK, [...few, JOKER, JOKER], FULL_DECK.filter((card) => !/[CD]$/.test(card))];
  const seen = new Set();
  for (let draw = 0; draw < 3600; draw++) {
    const size = 5 + (Math.floor(draw / 3) % 3);
    const cards = throwDice(Array(size).fill({ kind: 'card', deck: decks[draw % 3] }), random);
    const best = bruteForce(cards);
    expect(bestHand(cards), cards.join(' ')).toBe(best);
    seen.add(best);
  }
  expect(seen.size).toBe(HANDS.length);
});

test.each([
  [5, 3_162_510],
  [6, 25_827_165],
  [7, 177_100_560],
])('the counts for %i cards are those computed, and cover all %i draws', (size, draws) => {
  expect(HAND_COUNTS[size]).toEqual(countHands(size));
  expect(HAND_COUNTS[size].reduce((sum, count) => sum + count)).toBe(draws);
});

test.each([
  ['2C KD 9H KS 4C', 'KD KS'],
  ['2C 2D 5H 5S 9C 9D KH', '5H 5S 9C 9D'],
  ['joker 2C 5D 9H KS', 'joker KS'],
  ['3C 4D 5H 6S 7C 8D KH', '4D 5H 6S 7C 8D'],
])('of %s, the cards picked out are %s', (drawn, kept) => {
  const cards = drawn.split(' ');
  const { dropped } = drawHand(cards.length, HAND_POINTS).explain(cards);
  expect(cards.filter((_, place) => !dropped.includes(place)).join(' ')).toBe(kept);
});
