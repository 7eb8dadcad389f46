import { set } from 'es-toolkit/compat';
import { InputError } from '../dice/input-error.js';
import { checkedField, checkedForm } from '../kit/form-values.js';
import type { RuleSet } from '../kit/rule-set.js';
import { copy } from '../model/copy.js';
import { wholeNumber } from '../model/fields.js';
import type { World } from '../model/state.js';
import { GM_ONLY } from '../model/vocabulary.js';
import type { Run } from '../run/run.js';
import { storedWorld } from '../run/run.js';
import { recordChange, withScenario } from './amend.js';
import { metersOf, type Setting, scenarioSettings } from './settings.js';

export function changeSetting(run: Run, path: string, typed: string): Run {
  const was = settingAt(run.rules, storedWorld(run), path);
  if (!was) throw new InputError('That is not something that can be changed in this run.');
  const after = withValue(run, was, typed);
  // Read back, since "yes" and "+3" are stored as something else.
  const now = settingAt(run.rules, after, path) ?? { ...was, value: typed.trim() };
  const name = `${was.subject}: ${was.label}`;
  if (now.value === was.value) throw new InputError(`${name} is ${shown(now)} already.`);
  const text = `${name} goes from ${shown(was)} to ${shown(now)}.`;
  return recordChange(run, after, (_, referee) => referee.tell({ text }, GM_ONLY));
}

function settingAt(rules: RuleSet, world: World, path: string): Setting | undefined {
  const settings = path.startsWith('state/') ? metersOf(rules, world) : scenarioSettings(rules, world.scenario);
  return settings.find(({ id }) => id === path);
}

function withValue(run: Run, { id, label }: Setting, typed: string): World {
  const { scenario, state } = storedWorld(run);
  const [part, ...steps] = id.split('/');
  const fields = [{ id: steps.at(-1) as string, label }];
  if (part === 'scenario') return withScenario(run, set(copy(scenario), steps, typed), fields);
  const count = checkedField(wholeNumber(0, 10_000), typed, label);
  return { scenario, state: checkedForm(run.rules.stateSchema, set(copy(state), steps, count), fields) };
}

/** A word from a list is shown without its hyphens. */
function shown({ value, choices }: Setting): string {
  return choices ? value.replaceAll('-', ' ') : value;
}
