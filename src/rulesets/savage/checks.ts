import { z } from 'zod';
import type { Modifier } from '../../dice/roll.js';
import { type Formula, formula, inTheOpen, type NamedCheck, namedCheck } from '../../model/checks.js';
import { oneOf, record, toggle, wholeNumber } from '../../model/fields.js';
import { ATTACK, SEARCH } from './actions/defenders.js';
import { BREACH } from './actions/getting-in.js';
import { COVER_TRACKS, SECURE_LOGOUT } from './actions/getting-out.js';
import { HIGHEST_RATING, logoutPenalty, security, taskRounds } from './ratings.js';
import { houseRuleFields } from './scenario.js';
import { ICE_ATTACK, LOCATE } from './security.js';
import type { TraitTest } from './trait.js';
import { STANDARD_TARGET, TRAIT_ROLL, type Trait, traitSchema } from './trait.js';

/** As on a sheet. A bare number is the die's sides. */
export const dieField: z.ZodType<Trait> = z
  .preprocess((die) => (typeof die === 'number' ? String(die) : die), traitSchema)
  .meta({ examples: ['d8', 'd12+2'] });
const number = wholeNumber(-200, 200);
const modifier = number.default(0);
const rating = wholeNumber(1, HIGHEST_RATING);

function hacking(trait: Trait, bonus: number, target: number, ...more: Modifier[]): TraitTest {
  return { name: 'Hacking', trait, wild: true, modifiers: [{ label: 'Modifier', value: bonus }, ...more], target };
}

const ANY_TRAIT = inTheOpen(
  'Trait roll',
  'The higher of the Trait die and the Wild Die, against a target number. Each 4 over is a raise.',
);

export const CHECKS: readonly NamedCheck[] = [
  namedCheck({
    name: 'trait',
    summary: 'Any Trait roll',
    params: record({
      die: dieField,
      modifier,
      target: number.default(STANDARD_TARGET),
      wild: toggle.default(true).meta({ title: 'Wild Die' }),
    }),
    check: TRAIT_ROLL,
    setUp: ({ die, modifier, target, wild }) => ({
      terms: { name: 'Trait', trait: die, wild, modifiers: [{ label: 'Modifier', value: modifier }], target },
      requests: ANY_TRAIT,
    }),
  }),
  namedCheck({
    name: 'breach',
    summary: "Hacking against a network's Firewall",
    params: record({ die: dieField, modifier, rating }),
    check: TRAIT_ROLL,
    setUp: ({ die, modifier, rating }) => ({
      terms: hacking(die, modifier, security(rating).firewall),
      requests: inTheOpen(BREACH.label, BREACH.help),
    }),
  }),
  namedCheck({
    name: 'secure-logout',
    summary: 'Covering your tracks on the way out',
    params: record({ die: dieField, modifier, rating, logoutPenalty: houseRuleFields.logoutPenalty }),
    check: COVER_TRACKS,
    setUp: ({ die, modifier, rating, logoutPenalty: reading }) => ({
      terms: hacking(die, modifier, STANDARD_TARGET, logoutPenalty(security(rating), reading)),
      requests: inTheOpen(SECURE_LOGOUT.label, SECURE_LOGOUT.help),
    }),
  }),
  namedCheck({
    name: 'locate',
    summary: 'One search by active security',
    params: record({ rating, plug: oneOf(['cabled', 'wireless']) }),
    check: LOCATE,
    setUp: ({ rating, plug }) => ({
      terms: { security: security(rating), plug, modifiers: [] },
      requests: inTheOpen(SEARCH.label, SEARCH.help),
    }),
  }),
  namedCheck({
    name: 'ice-attack',
    title: 'ICE attack',
    summary: 'One attack by security, before any Soak',
    params: record({
      rating: rating.refine((value) => value > 1, 'cannot be 1, since Rating 1 has no attack; make it 2 to 5'),
      firewall: number,
      toughness: wholeNumber(0, 200),
      armor: wholeNumber(0, 200).default(0),
    }),
    check: ICE_ATTACK,
    setUp: ({ rating, ...defenses }) => ({
      terms: { security: security(rating), defenses, modifiers: [] },
      requests: inTheOpen(ATTACK.label, ATTACK.help),
    }),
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
