import { z } from 'zod';
import { InputError } from '../../dice/input-error.js';
import type { Modifier } from '../../dice/roll.js';
import { oldCheck } from '../../kit/old-actions.js';
import { type Formula, formula, inTheOpen, type NamedCheck } from '../../model/checks.js';
import { asNumber, expecting, oneOf, record, typed, wholeNumber } from '../../model/fields.js';
import { STRIKE } from './actions/fighting.js';
import { crackKey, GHOST_KEY, KEY_OUTCOMES } from './actions/ghosthacking.js';
import { colorField } from './colors.js';
import { BLOWS, computerBonus, exchange, prowessBonus, RANGES } from './combat-rolls.js';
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
import { COMA_HELP, comaSave, LINK_SHOCK_HELP, LINK_SHOCK_OUTCOMES, linkShockSave } from './saves.js';
import { houseRuleFields } from './scenario.js';
import { DETECTIONS, detection, PROWL, VALIDATE } from './security.js';
import { PASS_FAIL, percentField, skillRoll } from './skill-roll.js';
import { writingRoll } from './workshop.js';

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
  oldCheck({
    name: 'skill',
    summary: 'Any skill roll in a node',
    params: record({ skill, bonus: decryption, color: colorField, skillCap }),
    outcomes: PASS_FAIL,
    run({ bonus, ...test }, referee) {
      const roll = skillRoll({ ...test, name: 'skill', modifiers: named('Bonus', bonus) });
      return referee.roll(inTheOpen('Skill roll', 'A d100 at or under the percentage.'), roll) ? 'success' : 'failure';
    },
  }),
  oldCheck({
    name: 'detection',
    summary: 'A scan: prowl, and then credentials',
    params: record({ stealth, hacking: skill, decryption, color: colorField, skillCap }),
    outcomes: DETECTIONS,
    run({ stealth, hacking, decryption, ...where }, referee) {
      const prowl = skillRoll({ ...where, name: 'Prowl', skill: stealth });
      const credentials = skillRoll({
        ...where,
        name: 'Hacking',
        skill: hacking,
        modifiers: named('Decryption', decryption),
      });
      return detection(stealth > 0 ? () => referee.roll(inTheOpen(PROWL.label, PROWL.help), prowl) : undefined, () =>
        referee.roll(inTheOpen(VALIDATE.label, VALIDATE.help), credentials),
      );
    },
  }),
  oldCheck({
    name: 'strike',
    summary: 'One attack, and the defense if there is one',
    params: record({ strike: bonus, defense: bonus.optional(), range: oneOf(RANGES) }),
    outcomes: BLOWS,
    run: ({ strike, defense, range }, referee) =>
      exchange(
        referee,
        range,
        { ask: inTheOpen('Strike', STRIKE.help), modifiers: named('Bonus', strike) },
        defense === undefined
          ? undefined
          : { ask: inTheOpen('Defense', STRIKE.help), modifiers: named('Bonus', defense), hostile: true },
      ),
  }),
  oldCheck({
    name: 'link-shock',
    summary: 'The save after pulling the plug',
    params: record({}),
    outcomes: LINK_SHOCK_OUTCOMES,
    run: (_, referee) => linkShockSave(referee, inTheOpen('Link Shock', LINK_SHOCK_HELP)),
  }),
  oldCheck({
    name: 'coma',
    summary: 'The save at 0 V.D.C.',
    params: record({ percent: skill.meta({ title: 'Chance to recover' }) }),
    outcomes: [
      { id: 'recovers', label: 'Recovers', tone: 'good' },
      { id: 'comatose', label: 'Comatose', tone: 'bad' },
    ],
    run: ({ percent }, referee) => comaSave(referee, inTheOpen('Coma', COMA_HELP), percent),
  }),
  oldCheck({
    name: 'ghost-key',
    summary: 'Breaking into a mind',
    params: record({
      iq,
      interface: attribute,
      victimIq: attribute.meta({ title: "Victim's I.Q." }),
      victimMe: attribute.meta({ title: "Victim's M.E." }),
      cool: attribute.meta({ title: "Victim's Cool" }),
    }),
    outcomes: KEY_OUTCOMES,
    run: (params, referee) =>
      crackKey(
        referee,
        {
          ask: inTheOpen('Hacker', GHOST_KEY.help),
          modifiers: [...named('I.Q.', params.iq), ...named('Interface', params.interface)],
        },
        {
          ask: inTheOpen('Victim', GHOST_KEY.help),
          modifiers: [...named('I.Q.', params.victimIq), ...named('M.E.', params.victimMe)],
        },
        params.cool,
      ),
  }),
  oldCheck({
    name: 'write',
    summary: 'One try at writing a program',
    params: design,
    outcomes: PASS_FAIL,
    run(wanted, referee) {
      const roll = writingRoll(wanted.programming, penaltyFor(wanted));
      const help = `Computer Programming, less the design's penalty. A try takes ${WRITING_DAYS[wanted.kind]} days.`;
      return referee.roll(inTheOpen('Write a program', help), roll) ? 'success' : 'failure';
    },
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
