import { InputError } from '../dice/input-error.js';
import { Random } from '../dice/random.js';
import type { Amendment } from '../kit/amendments.js';
import { checkedForm, filledIn } from '../kit/form-values.js';
import type { RuleSet } from '../kit/rule-set.js';
import { copy } from '../model/copy.js';
import type { Form, Values } from '../model/form.js';
import { mergeAdditions } from '../model/merge.js';
import { checked } from '../model/problems.js';
import type { Scenario } from '../model/scenario.js';
import type { World } from '../model/state.js';
import type { Option } from '../model/vocabulary.js';
import { LiveReferee } from '../referees/live.js';
import { type Run, withEntry } from '../run/run.js';
import { commonAmendments } from './additions.js';
import { requirePlayable } from './refusals.js';
import { review } from './review.js';

// How a run goes on once the GM has changed its copy of the scenario.

function amendmentsOf(rules: RuleSet): Amendment[] {
  return [...commonAmendments(rules), ...(rules.amendments ?? [])];
}

export function formsOf({ rules, scenario, history }: Run): Form[] {
  return amendmentsOf(rules).map(({ id, label, handy, fields }) => ({
    id,
    label,
    handy,
    fields: fields(scenario, history.entry.state),
  }));
}

export function amend(run: Run, form: string, typed: Values): Run {
  const amendment = amendmentsOf(run.rules).find(({ id }) => id === form);
  if (!amendment) throw new InputError('This game has no such form.');
  const { state: before } = run.history.entry;
  const fields = amendment.fields(run.scenario, before);
  const values = filledIn(fields, typed);
  const world = revised(run, amendment.amend?.(run.scenario, values, before) ?? run.scenario, fields);
  const { scenario, state } = world;
  const random = new Random(run.random);
  const referee = new LiveReferee({ state, random, realDice: [], recorded: [] });
  amendment.enact(world, values, referee);
  return withEntry({ ...run, random: random.state }, { state, scenario, told: referee.told, decided: true });
}

/** A changed scenario is checked as a file would be. Its warnings are the GM's own doing. */
export function checkedScenario(rules: RuleSet, changed: unknown): Scenario {
  const scenario = checked(rules.scenarioSchema, changed, 'The scenario');
  const errors = review(rules, scenario).filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw new InputError(errors.map(({ message }) => message).join('\n'));
  return scenario;
}

/** A refusal calls each of `fields` by its label. */
export function revised({ rules, scenario: before, history }: Run, changed: unknown, fields: readonly Option[]): World {
  const scenario = checkedForm(rules.scenarioSchema, changed, fields);
  requirePlayable(rules, before, scenario);
  // The state gains whatever a fresh start has gained, so that no game needs code of its own for it.
  const state = mergeAdditions({ base: rules.start(before), ours: history.entry.state, theirs: rules.start(scenario) });
  return { scenario, state: copy(state) };
}
