import { InputError } from '../dice/input-error.js';
import type { RuleSet } from './rule-set.js';

/** The games that can be played. An entry point chooses them, and passes them to whatever needs them. */
export type RuleSets = readonly RuleSet[];

export function rulesOf(ruleSets: RuleSets, { ruleset }: { readonly ruleset: string }): RuleSet {
  const rules = ruleSets.find(({ id }) => id === ruleset);
  if (rules) return rules;
  if (ruleset === undefined)
    throw new InputError('That is not a scenario. Pass the "scenario" that loadScenario gives.');
  throw new InputError(`This version of Paydata has no rule set called "${ruleset}". Update Paydata.`);
}
