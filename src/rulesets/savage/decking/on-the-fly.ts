import type { Check } from '../../../model/checks.js';
import type { Lazy, RollRequest } from '../../../model/referee.js';
import type { Grade, TraitResult, TraitTest } from '../trait.js';
import { GRADES, TRAIT_ROLL } from '../trait.js';
import type { Hand } from './poker.js';
import { POKER } from './poker.js';

export const ON_THE_FLY_HELP =
  'Ante a Benny to run any program, known or not. A Science roll draws five cards, six on a success and seven on a raise, and your best poker hand pays for it. Each point short is −1 on the Hacking roll, and each Rank above yours −2. A Joker is wild, and returns the ante. You see the odds before the Benny is spent.';

export const CARDS: Record<Grade, number> = { 'critical-failure': 5, failure: 5, success: 6, raise: 7 };

export const PER_RANK_ABOVE = -2;

export interface HackTerms {
  readonly science: TraitTest;
  readonly points: Readonly<Record<Hand, number>>;
  readonly cost: number;
  /** How far the program's Rank is above the decker's. */
  readonly ranksAbove: number;
  /** Before the hand and the Rank are counted. */
  readonly hacking: TraitTest;
}

export interface HackRequests {
  readonly science: Lazy<RollRequest>;
  readonly cards: Lazy<RollRequest>;
  readonly hacking: Lazy<RollRequest>;
  /** The decker's say once the cards are seen. Without it, as for the odds, all of the surplus goes on the roll. */
  surplusOnRoll?(surplus: number, joker: boolean): number;
}

export interface HackResult {
  readonly science: TraitResult;
  readonly hacking: TraitResult;
  /** The Hacking roll as it was made, which is the only one that a Benny can reroll. */
  readonly test: TraitTest;
}

/** Science, then the cards, then Hacking with the hand's points less the cost. */
export const HACK_ON_THE_FLY: Check<HackTerms, HackResult, HackRequests> = {
  outcomes: GRADES,
  roll(terms, referee, requests) {
    const { points, cost, ranksAbove } = terms;
    const science = TRAIT_ROLL.roll(terms.science, referee, requests.science);
    const { hand, joker } = POKER.roll({ cards: CARDS[science.grade], points }, referee, requests.cards);
    const surplus = requests.surplusOnRoll?.(points[hand] - cost, joker) ?? points[hand] - cost;
    const { name, trait, wild, target } = terms.hacking;
    const modifiers = [
      { label: surplus < 0 ? 'Points short' : 'Surplus', value: surplus },
      { label: 'Above your Rank', value: PER_RANK_ABOVE * ranksAbove },
      ...terms.hacking.modifiers,
    ];
    const test = { name, trait, wild, modifiers, target };
    return { science, hacking: TRAIT_ROLL.roll(test, referee, requests.hacking), test };
  },
  outcome: ({ hacking }) => hacking.grade,
};
