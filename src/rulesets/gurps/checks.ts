import type { Rule } from '../../kit/action.js';
import { oldCheck } from '../../kit/old-actions.js';
import { type Formula, formula, inTheOpen, type NamedCheck } from '../../model/checks.js';
import { oneOf, record, wholeNumber } from '../../model/fields.js';
import type { Referee, Side } from '../../model/referee.js';
import { ATTACK_HELP } from './actions/attacks.js';
import { EVADE } from './actions/evasion.js';
import { PENETRATE } from './actions/getting-in.js';
import { AUDIT, AUDIT_HELP, auditRoll } from './audit.js';
import { initiative } from './fighter.js';
import { TRACE_RULE } from './fights.js';
import { zapDamage } from './harm.js';
import { ATTACK, EVASION, IMPACTS, PENETRATION, quickContest, rowOf, TRACE, traceResult } from './results.js';
import { houseRuleFields } from './scenario.js';
import { HIGHEST_COMPLEXITY, obsolescence, price, utilityPoints } from './software.js';
import { type Success, successRoll } from './success-roll.js';

const skill = wholeNumber(-200, 200);
const attribute = wholeNumber(0, 200);
const machineComplexity = wholeNumber(0, 200);
const complexity = wholeNumber(1, HIGHEST_COMPLEXITY);
const hackerAndSystem = record({
  hacker: skill.meta({ title: "Hacker's skill" }),
  system: skill.meta({ title: "System's skill" }),
});

/** Each side is a name and an effective skill. */
function contest(
  referee: Referee,
  help: Rule['help'],
  sides: Record<string, number>,
  read: (result: Success) => string,
  criticals = true,
): string {
  const [actor, opponent] = Object.entries(sides).map(([name, level], place) => ({
    ask: inTheOpen(name, help),
    roll: successRoll({ name: 'skill', level, modifiers: [] }, criticals && place === 0 ? 'actor' : 'opponent'),
  })) as [Side<Success>, Side<Success>];
  return quickContest(referee, actor, opponent, read);
}

export const CHECKS: readonly NamedCheck[] = [
  oldCheck({
    name: 'penetration',
    summary: 'Getting into a system, by effective skills',
    params: hackerAndSystem,
    outcomes: PENETRATION,
    run: ({ hacker, system }, referee) =>
      contest(referee, PENETRATE.help, { Hacker: hacker, System: system }, (result) => rowOf(PENETRATION, result).id),
  }),
  oldCheck({
    name: 'evasion',
    summary: 'Shaking off a fix',
    params: hackerAndSystem,
    outcomes: EVASION,
    run: ({ hacker, system }, referee) =>
      contest(referee, EVADE.help, { Hacker: hacker, System: system }, (result) => rowOf(EVASION, result).id),
  }),
  oldCheck({
    name: 'attack',
    summary: 'Offensive against Defensive software',
    params: record({
      attacker: skill.meta({ title: "Attacker's skill" }),
      defender: skill.meta({ title: "Defender's skill" }),
    }),
    outcomes: ATTACK,
    run: ({ attacker, defender }, referee) =>
      contest(referee, ATTACK_HELP, { Attacker: attacker, Defender: defender }, (result) => rowOf(ATTACK, result).id),
  }),
  oldCheck({
    name: 'trace',
    summary: "One attempt to find the hacker's location",
    params: hackerAndSystem,
    outcomes: TRACE,
    run: ({ hacker, system }, referee) =>
      contest(referee, TRACE_RULE.help, { Hacker: hacker, System: system }, traceResult, false),
  }),
  oldCheck({
    name: 'audit',
    summary: "One week's search for a bogus account",
    params: record({ complexity: machineComplexity, account: oneOf(['limited', 'full', 'total']) }),
    outcomes: AUDIT,
    run: ({ complexity, account }, referee) =>
      referee.roll(inTheOpen('Audit', AUDIT_HELP), auditRoll(complexity, account)),
  }),
  oldCheck({
    name: 'zap',
    summary: 'The damage of a Zap that has hit',
    params: record({ complexity, effect: oneOf(IMPACTS) }),
    run: ({ complexity, effect }, referee) =>
      zapDamage(referee, inTheOpen('Zap', '1d−2 burning damage for each point of Complexity.'), complexity, effect),
  }),
];

export const FORMULAS: readonly Formula[] = [
  formula({
    name: 'obsolescence',
    summary: "The older program's penalty",
    params: record({ months: wholeNumber(0, 100_000), obsolescence: houseRuleFields.obsolescence }),
    calculate: (params) => obsolescence(params.months, params.obsolescence),
  }),
  formula({
    name: 'utility-points',
    summary: 'The character points that a utility grants',
    params: record({ complexity }),
    calculate: ({ complexity }) => utilityPoints(complexity),
  }),
  formula({
    name: 'initiative',
    summary: "Basic Speed plus the machine's Complexity",
    params: record({
      iq: attribute.meta({ title: 'IQ' }),
      dx: attribute.meta({ title: 'DX' }),
      complexity: machineComplexity,
    }),
    calculate: ({ iq, dx, complexity }) => initiative(iq, dx, complexity),
  }),
  formula({
    name: 'price',
    summary: "A program's price in dollars",
    params: record({ complexity }),
    calculate: ({ complexity }) => price(complexity),
  }),
];
