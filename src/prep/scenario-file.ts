import { InputError } from '../dice/input-error.js';
import { review } from '../edits/review.js';
import type { RuleSets } from '../kit/rule-sets.js';
import type { Draft, Scenario } from '../model/scenario.js';
import { type FindCatalog, withSharedCatalogs } from './catalog-file.js';
import { type Checked, checkAgainst, checkHeader, readChecked } from './checked-file.js';

export interface LoadedScenario {
  readonly scenario: Scenario;
  /** Broken game rules and likely slips, each as `file:line:column: warning: …`. */
  readonly warnings: readonly string[];
}

/** Reads a scenario from YAML or JSON. If it cannot be run, the error lists every problem, one to a line. */
export function loadScenario(
  ruleSets: RuleSets,
  text: string,
  fileName = 'scenario',
  find?: FindCatalog,
): LoadedScenario {
  if (typeof text !== 'string')
    throw new InputError('A scenario is loaded from its text. Read the file as UTF-8 first.');
  const { value, warnings } = readChecked(text, fileName, (data) => checkScenario(ruleSets, data, find));
  return { scenario: value, warnings };
}

export function checkScenario(
  ruleSets: RuleSets,
  data: unknown,
  find: FindCatalog = () => undefined,
): Checked<Scenario> {
  const { value: rules, problems } = checkHeader(ruleSets, data);
  if (!rules) return { problems };
  const whole = withSharedCatalogs(rules, data as Draft, find);
  if (!whole.value) return { problems: whole.problems };
  const parsed = checkAgainst(rules.scenarioSchema, whole.value);
  return parsed.value ? { value: parsed.value, problems: review(rules, parsed.value) } : parsed;
}
