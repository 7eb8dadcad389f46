import { isPlainObject, omit } from 'es-toolkit';
import { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import { checkedScenario } from '../edits/review.js';
import { plainest, reviewSheet, withSheet } from '../edits/sheets.js';
import { type RuleSets, rulesOf } from '../kit/rule-sets.js';
import { wholeNumber } from '../model/fields.js';
import { type Draft, FORMAT, type Hacker, type Scenario } from '../model/scenario.js';
import { type Checked, checkAgainst, checkHeader, readChecked } from './checked-file.js';
import { kindOf } from './file-kind.js';
import { checkScenario } from './scenario-file.js';

/** A hacker apart from any scenario. */
export interface LoneHacker {
  readonly ruleset: string;
  readonly sheet: Hacker;
}

const formatSchema = z.looseObject({ format: wholeNumber(FORMAT, FORMAT) });

/** Reads a hacker's file, or takes the first hacker of a scenario's. */
export function loadHacker(ruleSets: RuleSets, text: string, fileName = 'hacker'): LoneHacker {
  return readChecked(text, fileName, (data) => checkHacker(ruleSets, data)).value;
}

/** `setting` has the keys of the scenario that they are in, where they are in one. */
export function checkHacker(ruleSets: RuleSets, data: unknown, setting?: Draft): Checked<LoneHacker> {
  if (kindOf(data) === 'scenario') return firstHacker(ruleSets, data);
  const { value: rules, problems } = checkHeader(ruleSets, data);
  if (!rules) return { problems };
  const sheet = checkAgainst(rules.preparation.sheetSchema, omit(data as Draft, ['format', 'ruleset']));
  return {
    value: sheet.value && { ruleset: rules.id, sheet: sheet.value },
    problems: [
      ...checkAgainst(formatSchema, data).problems,
      ...sheet.problems,
      ...(sheet.value ? reviewSheet(rules, sheet.value, setting) : []),
    ],
  };
}

export function isLoneHacker(data: unknown): data is Draft {
  return isPlainObject(data) && 'name' in data && kindOf(data) === 'hacker';
}

/** The sheet as a scenario of this rule set would list it. */
export function sheetFor(ruleSets: RuleSets, ruleset: string, hacker: LoneHacker): Draft {
  const [wanted, given] = [rulesOf(ruleSets, { ruleset }), rulesOf(ruleSets, hacker)];
  if (wanted !== given)
    throw new InputError(`${hacker.sheet.name} is a hacker for ${given.name}, and cannot play ${wanted.name}.`);
  return plainest(wanted, hacker.sheet);
}

/** The scenario with this hacker in place of its first. */
export function playedBy(ruleSets: RuleSets, scenario: Scenario, hacker: LoneHacker): Scenario {
  const { id } = scenario.hackers[0] as Hacker;
  const rules = rulesOf(ruleSets, scenario);
  return checkedScenario(rules, withSheet(rules, scenario, id, sheetFor(ruleSets, rules.id, hacker)));
}

function firstHacker(ruleSets: RuleSets, data: unknown): Checked<LoneHacker> {
  const { value, problems } = checkScenario(ruleSets, data);
  return value ? { value: { ruleset: value.ruleset, sheet: value.hackers[0] as Hacker }, problems: [] } : { problems };
}
