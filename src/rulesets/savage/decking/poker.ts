import type { z } from 'zod';
import { type Card, FULL_DECK, JOKER } from '../../../dice/cards.js';
import type { Die } from '../../../dice/die.js';
import type { Roll } from '../../../dice/roll.js';
import type { Check } from '../../../model/checks.js';
import { record, wholeNumber } from '../../../model/fields.js';
import type { Lazy, RollRequest } from '../../../model/referee.js';
import { titled } from '../../../model/words.js';

/** From worst to best, with our Program Points for each. The author's own table is missing from the text. */
export const HAND_POINTS = {
  'high-card': 1,
  pair: 3,
  'two-pair': 5,
  'three-of-a-kind': 6,
  straight: 8,
  flush: 10,
  'full-house': 12,
  'four-of-a-kind': 14,
  'straight-flush': 16,
  'five-of-a-kind': 20,
};

export type Hand = keyof typeof HAND_POINTS;
export const HANDS = Object.keys(HAND_POINTS) as Hand[];

export const handsSchema = record(
  Object.fromEntries(HANDS.map((hand) => [hand, wholeNumber(0, 100).default(HAND_POINTS[hand])])) as Record<
    Hand,
    z.ZodDefault<z.ZodType<number>>
  >,
).prefault({});

/** How many draws from the 54 cards have each hand as their best. `testing/count-hands.ts` works these out. */
export const HAND_COUNTS: Record<number, readonly number[]> = {
  5: [1_302_540, 1_437_936, 123_552, 232_968, 34_704, 11_388, 9_360, 9_360, 624, 78],
  6: [6_612_900, 11_654_580, 2_532_816, 2_795_716, 1_118_964, 451_868, 413_088, 214_848, 28_628, 3_757],
  7: [23_294_460, 64_662_120, 31_433_400, 20_216_380, 16_712_660, 8_397_324, 8_521_104, 3_134_544, 639_960, 88_608],
};

const RANKS = 13;
const HAND_SIZE = 5;

/** Each as a set of ranks, one bit for each. The ace is high or low. */
const STRAIGHTS = [0b1_0000_0000_1111, ...Array.from({ length: RANKS - 4 }, (_, lowest) => 0b11111 << lowest)];

function bits(set: number): number {
  let count = 0;
  for (let rest = set; rest > 0; rest &= rest - 1) count++;
  return count;
}

/** `counts` is how many cards there are of each rank, and `suited` the set of ranks in the longest suit. */
export function rankHand(counts: readonly number[], suited: number, jokers: number): Hand {
  const [most = 0, next = 0] = counts.toSorted((a, b) => b - a);
  const runs = (set: number): boolean => STRAIGHTS.some((straight) => bits(straight & set) + jokers >= HAND_SIZE);
  if (most + jokers >= 5) return 'five-of-a-kind';
  if (runs(suited)) return 'straight-flush';
  if (most + jokers >= 4) return 'four-of-a-kind';
  if (most + jokers >= 3 && next >= 2) return 'full-house';
  if (bits(suited) + jokers >= HAND_SIZE) return 'flush';
  if (runs(counts.reduce((set, count, rank) => (count > 0 ? set | (1 << rank) : set), 0))) return 'straight';
  if (most + jokers >= 3) return 'three-of-a-kind';
  if (next >= 2) return 'two-pair';
  return most + jokers >= 2 ? 'pair' : 'high-card';
}

/** A Joker stands for any card, even one already held. */
export function bestHand(cards: readonly Card[]): Hand {
  const counts = Array<number>(RANKS).fill(0);
  const suits = [0, 0, 0, 0];
  const places = cards.filter((card) => card !== JOKER).map((card) => FULL_DECK.indexOf(card));
  for (const place of places) {
    counts[place >> 2] = (counts[place >> 2] ?? 0) + 1;
    suits[place & 3] = (suits[place & 3] ?? 0) | (1 << (place >> 2));
  }
  const [suited = 0] = suits.sort((a, b) => bits(b) - bits(a));
  return rankHand(counts, suited, cards.length - places.length);
}

/** The places of the cards that the hand can do without, dropping the lowest first. */
function spareCards(cards: readonly Card[]): number[] {
  const hand = bestHand(cards);
  const spare: number[] = [];
  const lowestFirst = [...cards.keys()].sort(
    (a, b) => FULL_DECK.indexOf(cards[a] as Card) - FULL_DECK.indexOf(cards[b] as Card),
  );
  for (const place of lowestFirst) {
    const rest = cards.filter((_, other) => other !== place && !spare.includes(other));
    if (rest.length > 0 && bestHand(rest) === hand) spare.push(place);
  }
  return spare;
}

export interface Draw {
  readonly hand: Hand;
  /** No check's outcome rests on it, so its odds leave it out. */
  readonly joker: boolean;
}

/** From a fresh shuffle of all 54. */
export function drawHand(size: number, points: Readonly<Record<Hand, number>>): Roll<Draw> {
  return {
    dice: Array<Die>(size).fill({ kind: 'card', deck: FULL_DECK }),
    modifiers: [],
    read: (cards) => ({ hand: bestHand(cards as Card[]), joker: cards.includes(JOKER) }),
    explain(cards) {
      const hand = bestHand(cards as Card[]);
      return { sum: `worth ${points[hand]} PP`, verdict: titled(hand), dropped: spareCards(cards as Card[]) };
    },
    distribution: () =>
      new Map(HANDS.map((hand, place) => [{ hand, joker: false }, BigInt(HAND_COUNTS[size]?.[place] ?? 0)])),
  };
}

interface Deal {
  readonly cards: number;
  readonly points: Readonly<Record<Hand, number>>;
}

export const POKER: Check<Deal, Draw, Lazy<RollRequest>> = {
  outcomes: HANDS.map((id) => ({ id, label: titled(id), tone: 'good' })),
  roll: ({ cards, points }, referee, request) => referee.roll(request, drawHand(cards, points)),
  outcome: ({ hand }) => hand,
};
