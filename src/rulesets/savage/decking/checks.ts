import { type Formula, formula, inTheOpen, type NamedCheck, namedCheck } from '../../../model/checks.js';
import { record, wholeNumber } from '../../../model/fields.js';
import { dieField } from '../checks.js';
import { STANDARD_TARGET } from '../trait.js';
import { HACK_ON_THE_FLY, ON_THE_FLY_HELP } from './on-the-fly.js';
import { HAND_POINTS, POKER } from './poker.js';
import { baseCost, PROGRAMS, programField } from './programs.js';

const CARDS = inTheOpen('Draw', 'The best poker hand, with Jokers wild.');

export const DECKING_CHECKS: readonly NamedCheck[] = [
  namedCheck({
    name: 'poker',
    summary: 'The best hand among five to seven cards',
    params: record({ cards: wholeNumber(5, 7) }),
    check: POKER,
    setUp: ({ cards }) => ({ terms: { cards, points: HAND_POINTS }, requests: CARDS }),
  }),
  namedCheck({
    name: 'hack-on-the-fly',
    summary: 'Science, the cards and Hacking, with any surplus on the roll',
    params: record({
      science: dieField,
      hacking: dieField,
      cost: wholeNumber(0, 200),
      ranksAbove: wholeNumber(0, 4).default(0),
      firewall: wholeNumber(-200, 200).default(STANDARD_TARGET),
    }),
    check: HACK_ON_THE_FLY,
    setUp: ({ science, hacking, cost, ranksAbove, firewall }) => ({
      terms: {
        science: { name: 'Science', trait: science, wild: true, modifiers: [], target: STANDARD_TARGET },
        points: HAND_POINTS,
        cost,
        ranksAbove,
        hacking: { name: 'Hacking', trait: hacking, wild: true, modifiers: [], target: firewall },
      },
      requests: {
        science: inTheOpen('Plan the hack', ON_THE_FLY_HELP),
        cards: CARDS,
        hacking: inTheOpen('Hack', ON_THE_FLY_HELP),
      },
    }),
  }),
];

export const DECKING_FORMULAS: readonly Formula[] = [
  formula({
    name: 'program-cost',
    summary: "A program's Program Points, after the discount",
    params: record({ program: programField }),
    calculate: ({ program }) => baseCost(PROGRAMS[program]),
  }),
];
