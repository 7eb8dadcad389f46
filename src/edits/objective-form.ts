import { partition } from 'es-toolkit';
import { InputError } from '../dice/input-error.js';
import { among, knowersOf, markUnfound, picked } from '../kit/amendments.js';
import { goalsOf } from '../kit/briefing.js';
import type { ObjectiveKind } from '../kit/objectives.js';
import type { RuleSet } from '../kit/rule-set.js';
import { compiled } from '../model/compiled.js';
import type { FormField, Values } from '../model/form.js';
import { nodeOf } from '../model/network.js';
import type { Draft, Scenario } from '../model/scenario.js';
import type { State, World } from '../model/state.js';
import { byId } from '../model/vocabulary.js';
import { listed } from '../model/words.js';
import { type NamedThing, namedThings } from './named-things.js';

// The fields for a new objective, and the objective that they make.

const WHEREABOUTS: FormField = {
  id: 'whereabouts',
  label: 'The players read',
  options: [
    { id: 'found', label: 'Its name, and its node if found' },
    { id: 'known', label: 'Its name and its node' },
    { id: 'unknown', label: 'Only its name' },
  ],
};

const NEED = among('optional', 'It is', [
  { id: 'no', name: 'Required' },
  { id: 'yes', name: 'Optional' },
]);

const choicesOf = compiled((rules: RuleSet) =>
  compiled((scenario: Scenario) => {
    const goalsFor = (kind: string): string[] =>
      goalsOf(rules)
        .filter(({ targets }) => targets.includes(kind))
        .map(({ id }) => id);
    const targets = namedThings(rules, scenario)
      .map(({ id, name, kind }) => ({ id, label: name, fits: goalsFor(kind) }))
      .filter(({ fits }) => fits.length > 0);
    const goals = goalsOf(rules).filter(({ id }) => targets.some(({ fits }) => fits.includes(id)));
    const [inNetwork, others] = partition(targets, ({ id }) => nodeOf(scenario.nodes, id) !== undefined);
    return { goals: goals.map(({ id, label }) => ({ id, label })), inNetwork, others };
  }),
);

/** With a state, the targets that nobody has found are marked. */
export function objectiveFields(rules: RuleSet, scenario: Scenario, state?: State): FormField[] {
  const { goals, inNetwork, others } = choicesOf(rules)(scenario);
  const options = [...(state ? markUnfound(inNetwork, state) : inNetwork), ...others];
  return [
    { id: 'do', label: 'Goal', options: goals },
    { id: 'target', label: 'Target', options, follows: 'do' },
    WHEREABOUTS,
    NEED,
  ];
}

export function objectiveFrom(rules: RuleSet, { scenario, state }: World, values: Values): Draft {
  const goal = byId(goalsOf(rules), values.do ?? '');
  const { id, name, kind } = targetOf(namedThings(rules, scenario), goal, values.target);
  if (!goal.targets.includes(kind))
    throw new InputError(`"${goal.label}" needs a ${listed(goal.targets, 'or')}, and ${name} is a ${kind}.`);
  const home = nodeOf(scenario.nodes, id);
  // Every seat reads the objectives, so one hacker's find is not enough.
  const isFound = !home || knowersOf(state, home.id).length === state.hackers.length;
  const whereabouts = values.whereabouts === 'found' ? (isFound ? 'known' : 'unknown') : values.whereabouts;
  return { do: goal.id, target: id, whereabouts, optional: values.optional };
}

/** A place or a task may have the id of something else. */
function targetOf(things: readonly NamedThing[], goal: ObjectiveKind, id?: string): NamedThing {
  return things.find((thing) => thing.id === id && goal.targets.includes(thing.kind)) ?? picked(things, id);
}
