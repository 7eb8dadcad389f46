import { type Formula, formula, inTheOpen, type NamedCheck, namedCheck } from '../../model/checks.js';
import { oneOf, record, wholeNumber } from '../../model/fields.js';
import { evade } from './actions/evasion.js';
import { penetrate } from './actions/getting-in.js';
import { AUDIT, AUDIT_HELP } from './audit.js';
import { initiative } from './fighter.js';
import type { ContestRequests, ContestTerms } from './quick-contest.js';
import { ATTACK, EVASION, IMPACTS, PENETRATION, TRACE } from './quick-contest.js';
import { houseRuleFields } from './scenario.js';
import { HIGHEST_COMPLEXITY, obsolescence, price, utilityPoints } from './software.js';
import { ATTACK_HELP } from './strike.js';
import { bareLevel } from './success-roll.js';
import { TRACING } from './tracing.js';
import { ZAP_DAMAGE } from './zap.js';

const skill = wholeNumber(-200, 200);
const attribute = wholeNumber(0, 200);
const machineComplexity = wholeNumber(0, 200);
const complexity = wholeNumber(1, HIGHEST_COMPLEXITY);
const hackerAndSystem = record({
  hacker: skill.meta({ title: "Hacker's skill" }),
  system: skill.meta({ title: "System's skill" }),
});

/** Each side is a name and an effective skill. */
function between(
  help: string,
  [actor, actorSkill]: [string, number],
  [opponent, opponentSkill]: [string, number],
): { terms: ContestTerms; requests: ContestRequests } {
  return {
    terms: { actor: bareLevel('skill', actorSkill), opponent: bareLevel('skill', opponentSkill) },
    requests: { actor: inTheOpen(actor, help), opponent: inTheOpen(opponent, help) },
  };
}

export const CHECKS: readonly NamedCheck[] = [
  namedCheck({
    name: 'penetration',
    summary: 'Getting into a system, by effective skills',
    params: hackerAndSystem,
    check: PENETRATION,
    setUp: ({ hacker, system }) => between(penetrate.help, ['Hacker', hacker], ['System', system]),
  }),
  namedCheck({
    name: 'evasion',
    summary: 'Shaking off a fix',
    params: hackerAndSystem,
    check: EVASION,
    setUp: ({ hacker, system }) => between(evade.help, ['Hacker', hacker], ['System', system]),
  }),
  namedCheck({
    name: 'attack',
    summary: 'Offensive against Defensive software',
    params: record({
      attacker: skill.meta({ title: "Attacker's skill" }),
      defender: skill.meta({ title: "Defender's skill" }),
    }),
    check: ATTACK,
    setUp: ({ attacker, defender }) => between(ATTACK_HELP, ['Attacker', attacker], ['Defender', defender]),
  }),
  namedCheck({
    name: 'trace',
    summary: "One attempt to find the hacker's location",
    params: hackerAndSystem,
    check: TRACE,
    setUp: ({ hacker, system }) => between(TRACING.rule.help, ['Hacker', hacker], ['System', system]),
  }),
  namedCheck({
    name: 'audit',
    summary: "One week's search for a bogus account",
    params: record({ complexity: machineComplexity, account: oneOf(['limited', 'full', 'total']) }),
    check: AUDIT,
    setUp: (terms) => ({ terms, requests: inTheOpen('Audit', AUDIT_HELP) }),
  }),
  namedCheck({
    name: 'zap',
    summary: 'The damage of a Zap that has hit',
    params: record({ complexity, effect: oneOf(IMPACTS) }),
    check: ZAP_DAMAGE,
    setUp: ({ complexity, effect }) => ({
      terms: { complexity, impact: effect },
      requests: inTheOpen('Zap', '1d−2 burning damage for each point of Complexity.'),
    }),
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
