import { type Modifier, nonZero } from '../../dice/roll.js';
import type { Rule } from '../../kit/action.js';
import { standing } from '../../kit/standing-modifiers.js';
import type { Attempt } from '../../model/checks.js';
import { evaluated, type Lazy, type RollRequest } from '../../model/referee.js';
import { titled } from '../../model/words.js';
import { currentTrait } from './decking/effects.js';
import { withGifts } from './decking/gifts.js';
import { edgeModifiers } from './edges.js';
import type { Penalty } from './modifiers.js';
import { conditionModifiers, joined, multiActionPenalty, NO_MODIFIERS, securityPenalty } from './modifiers.js';
import type { Network } from './network.js';
import { ownRequest } from './requests.js';
import type { Runner } from './runner.js';
import { skillName, skillOf } from './sheet.js';
import type { TraitTest } from './trait.js';
import { STANDARD_TARGET, TRAIT_ROLL, type TraitResult, traitBonus } from './trait.js';

/** A Trait roll that a hacker could make. */
export interface TraitAttempt extends Attempt<TraitTest, TraitResult, Lazy<RollRequest>> {
  /** The id of the rule that calls for it. */
  readonly action: string;
}

interface SkillUse {
  readonly skill: string;
  /** The name of what it is aimed at. */
  readonly on?: Lazy<string>;
  readonly network?: Network;
  /** The target number, where it is not the standard one. */
  readonly firewall?: number;
  readonly modifiers?: readonly Modifier[];
  /** Takes the place of the penalty from active security. */
  readonly penalty?: Penalty;
  /** A free action takes no multi-action penalty. */
  readonly free?: boolean;
  readonly raisesThatCount?: number;
  /** Where the results are sorted otherwise than by grade. */
  readonly check?: TraitAttempt['check'];
}

export function skillAttempt(runner: Runner, rule: Rule, use: SkillUse): TraitAttempt {
  const { sheet } = runner;
  const { skill, on, network, firewall = STANDARD_TARGET, raisesThatCount, check = TRAIT_ROLL } = use;
  const penalty = use.penalty ?? securityPenalty(runner, skill, network);
  const given = joined(use.modifiers ?? NO_MODIFIERS, standing(rule.id, sheet));
  const condition = personalModifiers(runner, rule, skill);
  const own = joined(given, use.free ? condition : joined(multiActionPenalty(runner), condition));
  const name = skillName(skill);
  const trait = currentTrait(runner, skill, skillOf(sheet, skill));
  const modifiers = joined(joined(penalty.modifiers, own), standing(rule.id, network));
  // Whether a secret network has standing modifiers is secret too, so all its rolls are veiled.
  const secret = penalty.secret || network?.secret;
  return {
    action: rule.id,
    check,
    terms: { name, trait, wild: sheet.wildCard, modifiers, target: firewall, raisesThatCount },
    secret,
    requests: () => ({
      ...ownRequest(sheet, on ? `${rule.label} ${typeof on === 'string' ? on : on()}` : rule.label, rule.help),
      veiled: secret,
      unveiled: nonZero([traitBonus(name, trait), ...(penalty.secret ? [] : penalty.modifiers), ...own]),
    }),
  };
}

/** Spirit and Vigor are not skills, so active security does not touch them. */
export function attributeAttempt(
  runner: Runner,
  rule: Rule,
  attribute: 'spirit' | 'vigor',
  { raisesThatCount, modifiers = NO_MODIFIERS }: Pick<SkillUse, 'raisesThatCount' | 'modifiers'> = {},
): TraitAttempt {
  const { sheet } = runner;
  const terms = {
    name: titled(attribute),
    trait: currentTrait(runner, attribute, sheet.attributes[attribute]),
    wild: sheet.wildCard,
    modifiers: [...modifiers, ...standing(rule.id, sheet), ...personalModifiers(runner, rule, attribute)],
    target: STANDARD_TARGET,
    raisesThatCount,
  };
  const requests = (): RollRequest => ownRequest(sheet, rule.label, rule.help);
  return { action: rule.id, check: TRAIT_ROLL, terms, secret: false, requests };
}

/** A hacker's condition, and their Edges. */
function personalModifiers(runner: Runner, rule: Rule, trait: string): readonly Modifier[] {
  const { sheet, now } = runner;
  const condition = conditionModifiers(runner, sheet.id, now.wounds, now.fatigue);
  const holder = withGifts(runner, sheet.id, sheet);
  return holder.edges.length === 0 ? condition : joined(condition, edgeModifiers(holder, now.wounds, rule.id, trait));
}

/** The same attempt with one more modifier, which the hacker sees even on a veiled roll. */
export function withModifier(attempt: TraitAttempt, modifier: Modifier): TraitAttempt {
  const { terms, requests } = attempt;
  return {
    ...attempt,
    terms: { ...terms, modifiers: [...terms.modifiers, modifier] },
    requests() {
      const request = evaluated(requests);
      return { ...request, unveiled: request.unveiled && [...request.unveiled, modifier] };
    },
  };
}
