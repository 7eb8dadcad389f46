import { isPlainObject, omit } from 'es-toolkit';
import { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import { checkedScenario } from '../edits/amend.js';
import { plainest, reviewSheet, withSheet } from '../edits/sheets.js';
import { wholeNumber } from '../model/fields.js';
import { type Draft, FORMAT, type Hacker, type Scenario } from '../model/scenario.js';
import { rulesOf } from '../rulesets/index.js';
import { type Checked, checkAgainst, checkHeader, readChecked } from './checked-file.js';
import { checkScenario } from './scenario-file.js';

/** A hacker apart from any scenario. */
export interface LoneHacker {
  readonly ruleset: string;
  readonly sheet: Hacker;
}

const formatSchema = z.looseObject({ format: wholeNumber(FORMAT, FORMAT) });

/** Reads a hacker's file, or takes the first hacker of a scenario's. */
export function loadHacker(text: string, fileName = 'hacker'): LoneHacker {
  return readChecked(text, fileName, checkHacker).value;
}

/** `setting` has the keys of the scenario that they are in, where they are in one. */
export function checkHacker(data: unknown, setting?: Draft): Checked<LoneHacker> {
  if (isScenario(data)) return firstHacker(data);
  const { value: rules, problems } = checkHeader(data);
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

export function isScenario(data: unknown): boolean {
  return typeof data === 'object' && data !== null && ('nodes' in data || 'title' in data);
}

export function isLoneHacker(data: unknown): data is Draft {
  return isPlainObject(data) && 'name' in data && !isScenario(data);
}

/** The sheet as a scenario of this rule set would list it. */
export function sheetFor(ruleset: string, hacker: LoneHacker): Draft {
  const [wanted, given] = [rulesOf({ ruleset }), rulesOf(hacker)];
  if (wanted !== given)
    throw new InputError(`${hacker.sheet.name} is a hacker for ${given.name}, and cannot play ${wanted.name}.`);
  return plainest(wanted, hacker.sheet);
}

/** The scenario with this hacker in place of its first. */
export function playedBy(scenario: Scenario, hacker: LoneHacker): Scenario {
  const { id } = scenario.hackers[0] as Hacker;
  const rules = rulesOf(scenario);
  return checkedScenario(rules, withSheet(rules, scenario, id, sheetFor(rules.id, hacker)));
}

function firstHacker(data: unknown): Checked<LoneHacker> {
  const { value, problems } = checkScenario(data);
  return value ? { value: { ruleset: value.ruleset, sheet: value.hackers[0] as Hacker }, problems: [] } : { problems };
}
