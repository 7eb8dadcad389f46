import { HANDS, rankHand } from '../poker.js';

const OF_FOUR = [1, 4, 6, 4, 1];
const OF_THREE = [1, 3, 3, 1, 0];
const OF_TWO = [1, 2, 1];

/** Every way to hold `cards` cards, as a count for each rank. */
function* rankCounts(cards, ranks = 13) {
  if (ranks === 0) {
    if (cards === 0) yield [];
    return;
  }
  for (let count = 0; count <= Math.min(4, cards); count++)
    for (const rest of rankCounts(cards - count, ranks - 1)) yield [count, ...rest];
}

/**
 * How many draws of `size` cards have each best hand. It goes by ranks and not by cards, of which there are 177 million
 * draws. No two suits can both be long enough for a flush, so each flush is counted once, by its exact set of ranks.
 */
export function countHands(size) {
  const totals = HANDS.map(() => 0);
  for (const [jokers, jokerWays] of OF_TWO.entries()) {
    for (const counts of rankCounts(size - jokers)) {
      const held = counts.flatMap((count, rank) => (count > 0 ? [rank] : []));
      let unsuited = held.reduce((ways, rank) => ways * OF_FOUR[counts[rank]], 1);
      for (let subset = 0; subset < 1 << held.length; subset++) {
        const suit = held.filter((_, place) => subset & (1 << place));
        if (suit.length + jokers < 5) continue;
        const ways = held.reduce((all, rank) => all * OF_THREE[counts[rank] - Number(suit.includes(rank))], 4);
        const suited = suit.reduce((set, rank) => set | (1 << rank), 0);
        totals[HANDS.indexOf(rankHand(counts, suited, jokers))] += ways * jokerWays;
        unsuited -= ways;
      }
      totals[HANDS.indexOf(rankHand(counts, 0, jokers))] += unsuited * jokerWays;
    }
  }
  return totals;
}
