import { InputError } from '../dice/input-error.js';
import type { RuleSet } from '../kit/rule-set.js';
import { gurps } from './gurps/index.js';
import { palladium } from './palladium/index.js';
import { savage } from './savage/index.js';
import { shadowrun } from './shadowrun/index.js';
import { starwars } from './starwars/index.js';

export const RULE_SETS: readonly RuleSet[] = [savage, gurps, palladium, shadowrun, starwars];

export function rulesOf({ ruleset }: { readonly ruleset: string }): RuleSet {
  const rules = RULE_SETS.find(({ id }) => id === ruleset);
  if (rules) return rules;
  if (ruleset === undefined)
    throw new InputError('That is not a scenario. Pass the "scenario" that loadScenario gives.');
  throw new InputError(`This version of Paydata has no rule set called "${ruleset}". Update Paydata.`);
}
