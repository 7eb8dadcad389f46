import { z } from 'zod';
import type { Modifier } from '../../dice/roll.js';
import { oldCheck } from '../../kit/old-actions.js';
import { type Formula, formula, inTheOpen, type NamedCheck, type Outcome } from '../../model/checks.js';
import { oneOf, record, toggle, wholeNumber } from '../../model/fields.js';
import { counted } from '../../model/words.js';
import { ATTACK, SEARCH } from './actions/defenders.js';
import { BREACH } from './actions/getting-in.js';
import { LOGOUT_OUTCOMES, logoutOutcome, SECURE_LOGOUT } from './actions/getting-out.js';
import { MOST_WOUNDS } from './damage.js';
import { HIGHEST_RATING, logoutPenalty, security, taskRounds } from './ratings.js';
import { houseRuleFields } from './scenario.js';
import { iceAttack, LOCATIONS, locate } from './security.js';
import { GRADES, STANDARD_TARGET, type Trait, TraitRoll, traitSchema } from './trait.js';

/** As on a sheet. A bare number is the die's sides. */
export const dieField: z.ZodType<Trait> = z
  .preprocess((die) => (typeof die === 'number' ? String(die) : die), traitSchema)
  .meta({ examples: ['d8', 'd12+2'] });
const number = wholeNumber(-200, 200);
const modifier = number.default(0);
const rating = wholeNumber(1, HIGHEST_RATING);

function hacking(trait: Trait, bonus: number, target: number, ...more: Modifier[]): TraitRoll {
  const modifiers = [{ label: 'Modifier', value: bonus }, ...more];
  return new TraitRoll({ name: 'Hacking', trait, wild: true, modifiers, target });
}

const TRAIT_ROLL = 'The higher of the Trait die and the Wild Die, against a target number. Each 4 over is a raise.';

const ATTACK_OUTCOMES: readonly Outcome[] = [
  { id: 'miss', label: 'Miss', tone: 'good' },
  { id: 'unharmed', label: 'Unharmed', tone: 'good' },
  { id: 'shaken', label: 'Shaken', tone: 'bad' },
  ...[1, 2, 3].map((wounds): Outcome => ({ id: `wounds-${wounds}`, label: counted(wounds, 'Wound'), tone: 'bad' })),
  { id: 'wounds-4', label: '4 or more Wounds', tone: 'bad' },
];

export const CHECKS: readonly NamedCheck[] = [
  oldCheck({
    name: 'trait',
    summary: 'Any Trait roll',
    params: record({
      die: dieField,
      modifier,
      target: number.default(STANDARD_TARGET),
      wild: toggle.default(true).meta({ title: 'Wild Die' }),
    }),
    outcomes: GRADES,
    run({ die, modifier, target, wild }, referee) {
      const roll = new TraitRoll({
        name: 'Trait',
        trait: die,
        wild,
        modifiers: [{ label: 'Modifier', value: modifier }],
        target,
      });
      return referee.roll(inTheOpen('Trait roll', TRAIT_ROLL), roll).grade;
    },
  }),
  oldCheck({
    name: 'breach',
    summary: "Hacking against a network's Firewall",
    params: record({ die: dieField, modifier, rating }),
    outcomes: GRADES,
    run: ({ die, modifier, rating }, referee) =>
      referee.roll(inTheOpen(BREACH.label, BREACH.help), hacking(die, modifier, security(rating).firewall)).grade,
  }),
  oldCheck({
    name: 'secure-logout',
    summary: 'Covering your tracks on the way out',
    params: record({ die: dieField, modifier, rating, logoutPenalty: houseRuleFields.logoutPenalty }),
    outcomes: LOGOUT_OUTCOMES,
    run(params, referee) {
      const roll = hacking(
        params.die,
        params.modifier,
        STANDARD_TARGET,
        logoutPenalty(params.rating, params.logoutPenalty),
      );
      return logoutOutcome(referee.roll(inTheOpen(SECURE_LOGOUT.label, SECURE_LOGOUT.help), roll));
    },
  }),
  oldCheck({
    name: 'locate',
    summary: 'One search by active security',
    params: record({ rating, plug: oneOf(['cabled', 'wireless']) }),
    outcomes: LOCATIONS,
    run: ({ rating, plug }, referee) => locate(referee, inTheOpen(SEARCH.label, SEARCH.help), rating, plug),
  }),
  oldCheck({
    name: 'ice-attack',
    title: 'ICE attack',
    summary: 'One attack by security, before any Soak',
    params: record({
      rating: rating.refine((value) => value > 1, 'cannot be 1, since Rating 1 has no attack; make it 2 to 5'),
      firewall: number,
      toughness: wholeNumber(0, 200),
      armor: wholeNumber(0, 200).default(0),
    }),
    outcomes: ATTACK_OUTCOMES,
    run({ rating, ...defenses }, referee) {
      const blow = iceAttack(referee, inTheOpen(ATTACK.label, ATTACK.help), rating, defenses);
      if (typeof blow === 'string') return blow;
      return blow === 0 ? 'shaken' : `wounds-${Math.min(blow, MOST_WOUNDS + 1)}`;
    },
  }),
];

export const FORMULAS: readonly Formula[] = [
  formula({
    name: 'task-rounds',
    summary: 'The rounds that datamining or editing takes',
    params: record({ rating }),
    calculate: ({ rating }) => taskRounds(rating),
  }),
];
