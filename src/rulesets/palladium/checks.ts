import { z } from 'zod';
import { InputError } from '../../dice/input-error.js';
import type { Modifier } from '../../dice/roll.js';
import { type Formula, formula, inTheOpen, type NamedCheck, namedCheck } from '../../model/checks.js';
import { asNumber, expecting, oneOf, record, typed, wholeNumber } from '../../model/fields.js';
import { strike } from './actions/fighting.js';
import { colorField } from './colors.js';
import { computerBonus, prowessBonus, RANGES, STRIKE_CHECK } from './combat-rolls.js';
import { DETECTION_CHECK, PROWL, VALIDATE } from './detection.js';
import { GHOST_KEY_CHECK, GHOST_KEY_HELP, resistanceOf } from './mind-rolls.js';
import {
  type Design,
  damageField,
  damageOf,
  decryptionPrice,
  MOST_DECRYPTION,
  MOST_DICE,
  MOST_STEALTH,
  meleeDice,
  payload,
  stealthPrice,
  WEAPON_SIDES,
  WRITING_DAYS,
  weaponPrice,
  writingPenalty,
} from './programs.js';
import { COMA_CHECK, COMA_HELP, LINK_SHOCK_CHECK, LINK_SHOCK_HELP } from './saves.js';
import { houseRuleFields } from './scenario.js';
import { percentField, SKILL_CHECK } from './skill-roll.js';
import { WRITING_HELP, writingTerms } from './workshop.js';

const skill = percentField(0, 200);
const decryption = percentField(-200, MOST_DECRYPTION).default(0);
const stealth = percentField(0, MOST_STEALTH);
const bonus = wholeNumber(-100, 100);
const attribute = wholeNumber(0, 200);
const iq = attribute.meta({ title: 'I.Q.' });
const written = oneOf(Object.keys(WRITING_DAYS) as Design['kind'][]);
const { skillCap } = houseRuleFields;

const design = record({
  kind: written,
  programming: skill,
  percent: percentField(0, 200).default(0),
  sides: typed((text) => asNumber(text.replace(/^d/i, '')), z.literal(WEAPON_SIDES, expecting('6, 8 or 10'))).default(
    6,
  ),
});

function penaltyFor(wanted: Design): number {
  const most = wanted.kind === 'decryption' ? MOST_DECRYPTION : MOST_STEALTH;
  if (wanted.percent > most) throw new InputError(`"percent" cannot be ${wanted.percent}; make it at most ${most}`);
  return writingPenalty(wanted);
}

function named(label: string, value: number): Modifier[] {
  return [{ label, value }];
}

export const CHECKS: readonly NamedCheck[] = [
  namedCheck({
    name: 'skill',
    summary: 'Any skill roll in a node',
    params: record({ skill, bonus: decryption, color: colorField, skillCap }),
    check: SKILL_CHECK,
    setUp: ({ bonus, ...terms }) => ({
      terms: { ...terms, name: 'skill', modifiers: named('Bonus', bonus) },
      requests: inTheOpen('Skill roll', 'A d100 at or under the percentage.'),
    }),
  }),
  namedCheck({
    name: 'detection',
    summary: 'A scan: prowl, and then credentials',
    params: record({ stealth, hacking: skill, decryption, color: colorField, skillCap }),
    check: DETECTION_CHECK,
    setUp: ({ stealth, hacking, decryption, ...where }) => ({
      terms: {
        prowl: stealth > 0 ? { ...where, name: 'Prowl', skill: stealth, modifiers: [] } : undefined,
        credentials: { ...where, name: 'Hacking', skill: hacking, modifiers: named('Decryption', decryption) },
      },
      requests: { prowl: inTheOpen(PROWL.label, PROWL.help), credentials: inTheOpen(VALIDATE.label, VALIDATE.help) },
    }),
  }),
  namedCheck({
    name: 'strike',
    summary: 'One attack, and the defense if there is one',
    params: record({ strike: bonus, defense: bonus.optional(), range: oneOf(RANGES) }),
    check: STRIKE_CHECK,
    setUp: (given) => ({
      terms: {
        range: given.range,
        strike: named('Bonus', given.strike),
        defense: given.defense === undefined ? undefined : named('Bonus', given.defense),
        byFoe: false,
      },
      requests: { strike: inTheOpen('Strike', strike.help), defense: inTheOpen('Defense', strike.help) },
    }),
  }),
  namedCheck({
    name: 'link-shock',
    summary: 'The save after pulling the plug',
    params: record({}),
    check: LINK_SHOCK_CHECK,
    setUp: () => ({ terms: [], requests: inTheOpen('Link Shock', LINK_SHOCK_HELP) }),
  }),
  namedCheck({
    name: 'coma',
    summary: 'The save at 0 V.D.C.',
    params: record({ percent: skill.meta({ title: 'Chance to recover' }) }),
    check: COMA_CHECK,
    setUp: ({ percent }) => ({ terms: { percent, bonuses: [] }, requests: inTheOpen('Coma', COMA_HELP) }),
  }),
  namedCheck({
    name: 'ghost-key',
    summary: 'Breaking into a mind',
    params: record({
      iq,
      interface: attribute,
      victimIq: attribute.meta({ title: "Victim's I.Q." }),
      victimMe: attribute.meta({ title: "Victim's M.E." }),
      cool: attribute.meta({ title: "Victim's Cool" }),
    }),
    check: GHOST_KEY_CHECK,
    setUp: (given) => ({
      terms: {
        hacker: [...named('I.Q.', given.iq), ...named('Interface', given.interface)],
        victim: resistanceOf({ iq: given.victimIq, me: given.victimMe }),
        cool: given.cool,
      },
      requests: { hacker: inTheOpen('Hacker', GHOST_KEY_HELP), victim: inTheOpen('Victim', GHOST_KEY_HELP) },
    }),
  }),
  namedCheck({
    name: 'write',
    summary: 'One try at writing a program',
    params: design,
    check: SKILL_CHECK,
    setUp: (wanted) => ({
      terms: writingTerms(wanted.programming, penaltyFor(wanted)),
      requests: inTheOpen('Write a program', `${WRITING_HELP} A try takes ${WRITING_DAYS[wanted.kind]} days.`),
    }),
  }),
];

export const FORMULAS: readonly Formula[] = [
  formula({
    name: 'payload',
    summary: "A ranged weapon's shots",
    params: record({ programming: skill, dice: wholeNumber(1, MOST_DICE) }),
    calculate: ({ programming, dice }) => payload(programming, dice),
  }),
  formula({
    name: 'melee-dice',
    summary: 'The most dice that a melee weapon can have',
    params: record({ programming: skill }),
    calculate: ({ programming }) => meleeDice(programming),
  }),
  formula({
    name: 'combat-bonus',
    summary: 'The bonus to strike, parry and dodge',
    params: record({ iq, deckSpeed: attribute, cyberjacking: skill }),
    calculate: ({ iq, deckSpeed, cyberjacking }) => prowessBonus(iq + deckSpeed) + computerBonus(cyberjacking),
  }),
  formula({
    name: 'decryption-price',
    summary: "A decryption program's price in dollars",
    params: record({ bonus: percentField(0, MOST_DECRYPTION) }),
    calculate: ({ bonus }) => decryptionPrice(bonus),
  }),
  formula({
    name: 'stealth-price',
    summary: "A stealth program's price in dollars",
    params: record({ percent: stealth }),
    calculate: ({ percent }) => stealthPrice(percent),
  }),
  formula({
    name: 'weapon-price',
    summary: "A weapon program's price in dollars",
    params: record({ range: oneOf(RANGES), damage: damageField }),
    calculate: ({ range, damage }) => weaponPrice(range, damageOf(damage)),
  }),
  formula({
    name: 'writing-penalty',
    summary: 'The penalty on the roll to write a program',
    params: design,
    calculate: penaltyFor,
  }),
];
