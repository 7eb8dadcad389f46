import { type Face, splitFaces } from '../dice/die.js';
import { InputError } from '../dice/input-error.js';
import type { Random } from '../dice/random.js';
import type { RuleSet } from '../kit/rule-set.js';
import type { RuleSets } from '../kit/rule-sets.js';
import type { Formula, NamedCheck } from '../model/checks.js';
import { compiled } from '../model/compiled.js';
import type { RollReport } from '../model/log.js';
import { checked } from '../model/problems.js';
import type { Chance } from '../model/view-parts.js';
import { suggestion } from '../model/words.js';
import { exactOdds } from '../referees/exact.js';
import { chance } from '../referees/odds.js';
import { ScriptedReferee } from '../referees/scripted.js';

export type Params = Readonly<Record<string, unknown>>;

export interface OutcomeOdds extends Chance {
  readonly outcome: string;
}

export interface Resolution {
  readonly outcome: string;
  /** Each roll, with its dice, modifiers and sum. */
  readonly rolls: readonly RollReport[];
}

/** By name, with the rule set's prefix. */
export const checksOf = compiled((ruleSets: RuleSets) => byName(ruleSets, ({ checks }) => checks));

export const formulasOf = compiled((ruleSets: RuleSets) => byName(ruleSets, ({ formulas }) => formulas));

function byName<Kind extends NamedCheck | Formula>(
  ruleSets: RuleSets,
  listOf: (rules: RuleSet) => readonly Kind[],
): ReadonlyMap<string, Kind> {
  return new Map(ruleSets.flatMap((rules) => listOf(rules).map((rule) => [`${rules.id}.${rule.name}`, rule])));
}

/** The exact chance of each possible outcome of a named check, in the rule's own order. */
export function odds(ruleSets: RuleSets, name: string, params: Params = {}): OutcomeOdds[] {
  const [check, values] = prepare(ruleSets, checksOf(ruleSets), 'check', name, params);
  const place = (outcome: string | number): number =>
    check.outcomes?.findIndex(({ id }) => id === outcome) ?? Number(outcome);
  return [...exactOdds(check.prepare(values))]
    .sort(([a], [b]) => place(a) - place(b))
    .map(([outcome, fraction]) => ({ outcome: String(outcome), ...chance(fraction) }));
}

/** The outcome of a named check when the dice show these faces. */
export function resolve(ruleSets: RuleSets, name: string, params: Params, faces: readonly Face[] | string): Resolution {
  if (typeof faces === 'string') return runCheck(ruleSets, name, params, splitFaces(faces));
  if (!Array.isArray(faces)) throw new InputError('The faces are missing. Give them as a list, such as [7, 9].');
  return runCheck(ruleSets, name, params, faces);
}

/** The value of a named formula. */
export function calculate(ruleSets: RuleSets, name: string, params: Params = {}): number | string {
  const [formula, values] = prepare(ruleSets, formulasOf(ruleSets), 'formula', name, params);
  return formula.calculate(values);
}

export function runCheck(
  ruleSets: RuleSets,
  name: string,
  params: Params,
  faces: readonly Face[] | Random,
): Resolution {
  const [check, values] = prepare(ruleSets, checksOf(ruleSets), 'check', name, params);
  const referee = new ScriptedReferee({ faces });
  const outcome = String(check.prepare(values)(referee));
  referee.finish();
  return { outcome, rolls: referee.rolls };
}

function prepare<Kind extends NamedCheck | Formula>(
  ruleSets: RuleSets,
  known: ReadonlyMap<string, Kind>,
  kind: 'check' | 'formula',
  name: string,
  params: Params,
): [Kind, unknown] {
  const found = known.get(name);
  if (found) return [found, checked(found.params, params, 'The parameters')];
  if (formulasOf(ruleSets).has(name))
    throw new InputError(`"${name}" is a formula, with no dice. Calculate it instead.`);
  if (checksOf(ruleSets).has(name))
    throw new InputError(`"${name}" is a check, with dice. Roll it or ask for its odds instead.`);
  throw new InputError(`There is no ${kind} called "${name}"; ${suggestion(String(name), [...known.keys()])}`);
}
