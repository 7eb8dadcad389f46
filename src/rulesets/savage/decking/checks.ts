import type { Modifier } from '../../../dice/roll.js';
import { oldCheck } from '../../../kit/old-actions.js';
import { type Formula, formula, inTheOpen, type NamedCheck } from '../../../model/checks.js';
import { record, wholeNumber } from '../../../model/fields.js';
import { titled } from '../../../model/words.js';
import { dieField } from '../checks.js';
import { GRADES, STANDARD_TARGET, type Trait, TraitRoll } from '../trait.js';
import { hackModifiers, ON_THE_FLY_HELP, planHack } from './on-the-fly.js';
import { drawHand, HAND_POINTS, HANDS } from './poker.js';
import { baseCost, PROGRAMS, programField } from './programs.js';

function trait(name: string, die: Trait, target: number, modifiers: readonly Modifier[] = []): TraitRoll {
  return new TraitRoll({ name, trait: die, wild: true, modifiers, target });
}

const CARDS = inTheOpen('Draw', 'The best poker hand, with Jokers wild.');

export const DECKING_CHECKS: readonly NamedCheck[] = [
  oldCheck({
    name: 'poker',
    summary: 'The best hand among five to seven cards',
    params: record({ cards: wholeNumber(5, 7) }),
    outcomes: HANDS.map((id) => ({ id, label: titled(id), tone: 'good' })),
    run: ({ cards }, referee) => referee.roll(CARDS, drawHand(cards, HAND_POINTS)).hand,
  }),
  oldCheck({
    name: 'hack-on-the-fly',
    summary: 'Science, the cards and Hacking, with any surplus on the roll',
    params: record({
      science: dieField,
      hacking: dieField,
      cost: wholeNumber(0, 200),
      ranksAbove: wholeNumber(0, 4).default(0),
      firewall: wholeNumber(-200, 200).default(STANDARD_TARGET),
    }),
    outcomes: GRADES,
    run({ science, hacking, cost, ranksAbove, firewall }, referee) {
      const planning = {
        ask: inTheOpen('Plan the hack', ON_THE_FLY_HELP),
        roll: trait('Science', science, STANDARD_TARGET),
      };
      const { surplus } = planHack(referee, { science: planning, cards: CARDS, points: HAND_POINTS, cost });
      return referee.roll(
        inTheOpen('Hack', ON_THE_FLY_HELP),
        trait('Hacking', hacking, firewall, hackModifiers(surplus, ranksAbove)),
      ).grade;
    },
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
