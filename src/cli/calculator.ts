import { InputError } from '../dice/input-error.js';
import { freshSeed, Random } from '../dice/random.js';
import { calculate, odds, type Params, resolve, runCheck } from '../forecast/calculator.js';
import type { RuleSets } from '../kit/rule-sets.js';
import { rollText } from '../model/log.js';
import { percent } from '../model/words.js';
import { columns, print, printJson } from './output.js';

const BAR_WIDTH = 24;

export function oddsCommand(
  ruleSets: RuleSets,
  name: string,
  pairs: readonly string[],
  { json }: { json?: boolean },
): void {
  const rows = odds(ruleSets, name, paramsFrom(pairs));
  const cells = rows.map(({ outcome, probability, exact }) => [
    outcome,
    percent(probability, 2),
    '█'.repeat(Math.round(probability * BAR_WIDTH)),
    exact,
  ]);
  if (json) printJson(rows);
  else print(columns(cells, [1]).join('\n'));
}

export function rollCommand(
  ruleSets: RuleSets,
  name: string,
  pairs: readonly string[],
  options: { faces?: string; seed?: string; json?: boolean },
): void {
  const { faces, seed = freshSeed(), json } = options;
  const params = paramsFrom(pairs);
  const result =
    faces === undefined
      ? runCheck(ruleSets, name, params, Random.seeded(seed))
      : resolve(ruleSets, name, params, faces);
  if (json) printJson(result);
  else print([...result.rolls.map(rollText), result.outcome].join('\n'));
}

export function calcCommand(
  ruleSets: RuleSets,
  name: string,
  pairs: readonly string[],
  { json }: { json?: boolean },
): void {
  const value = calculate(ruleSets, name, paramsFrom(pairs));
  if (json) printJson(value);
  else print(String(value));
}

function paramsFrom(pairs: readonly string[]): Params {
  const params = new Map<string, string>();
  for (const pair of pairs) {
    const [, key, value = ''] = pair.match(/^([^=]+)=(.*)$/s) ?? [];
    if (!key) throw new InputError(`"${pair}" is not a parameter. Write key=value with no spaces, such as die=8.`);
    if (params.has(key)) throw new InputError(`"${key}" is given twice. Remove one.`);
    params.set(key, value);
  }
  return Object.fromEntries(params);
}
