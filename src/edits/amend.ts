import { InputError } from '../dice/input-error.js';
import { Random } from '../dice/random.js';
import type { Amendment } from '../kit/amendments.js';
import { checkedForm } from '../kit/form-values.js';
import { offeredForms, submitted } from '../kit/forms.js';
import { isOver } from '../kit/objectives.js';
import type { RuleSet } from '../kit/rule-set.js';
import { compiled } from '../model/compiled.js';
import { copy } from '../model/copy.js';
import type { Form, Values } from '../model/form.js';
import { gainsOf } from '../model/gains.js';
import type { Referee } from '../model/referee.js';
import type { Scenario } from '../model/scenario.js';
import type { State, World } from '../model/state.js';
import type { Option } from '../model/vocabulary.js';
import { unpausingReferee } from '../referees/live.js';
import type { Entry } from '../run/history.js';
import { type Run, storedWorld, withEntry } from '../run/run.js';
import { additions } from './additions.js';
import { effectTools, type Scene } from './effect-tools.js';
import { namedThings, namesakes } from './named-things.js';
import { overrides } from './overrides.js';
import { review } from './review.js';

// The GM's changes to a run. Each is an entry in the history, so it is logged and can be undone.

const amendmentsOf = compiled((rules: RuleSet): Amendment<Scene>[] => [
  ...overrides(rules),
  ...additions(rules),
  ...(rules.amendments ?? []),
  ...effectTools(rules),
]);

function sceneOf(run: Run): Scene {
  return { ...storedWorld(run), prompt: run.history.entry.paused?.prompt };
}

export function formsOf(run: Run): Form[] {
  return offeredForms(amendmentsOf(run.rules), sceneOf(run));
}

export function worksInPrompts({ rules }: Run, form: string): boolean {
  return amendmentsOf(rules).some(({ id, anytime }) => anytime && id === form);
}

export function amend(run: Run, form: string, typed: Values): Run {
  const before = sceneOf(run);
  const { rule, fields, values } = submitted(amendmentsOf(run.rules), before, form, typed);
  const draft = rule.amend?.(before.scenario, values, before.state) ?? before.scenario;
  const after = draft === before.scenario ? before : withScenario(run, draft, fields);
  const record = before.prompt ? recordInPrompt : recordChange;
  const amended = record(run, after, (scene, referee) => rule.perform(scene, values, referee));
  const isIdle = amended.history.entry.told.length === 0 && !isOver(storedWorld(amended));
  if (rule.ifIdle && isIdle) throw new InputError(rule.ifIdle);
  return amended;
}

/** The paused step will run again from its snapshot, so that gets the change too. Its news is told once. */
function recordInPrompt(run: Run, changed: World, finish: (scene: Scene, referee: Referee) => void): Run {
  const { step, paused } = run.history.entry;
  const { before, prompt } = paused as NonNullable<typeof paused>;
  const entryFrom = (state: State): Entry =>
    recordChange(run, { ...changed, state }, (world, referee) => finish({ ...world, prompt }, referee)).history.entry;
  return withEntry(run, { ...entryFrom(changed.state), step, paused: { before: entryFrom(before).state, prompt } });
}

export function releaseSecrets(run: Run): Run {
  return recordChange(run, storedWorld(run), ({ state }, referee) => {
    state.released = true;
    referee.tell({ text: 'The GM tells what went on behind the screen.' }, 'everyone');
  });
}

/** Adds an entry for `changed`, once `finish` has told the news and made any further changes to a copy of its state. */
export function recordChange(run: Run, changed: World, finish: (world: World, referee: Referee) => void): Run {
  const stage = { scenario: changed.scenario, state: copy(changed.state) };
  const random = new Random(run.random);
  const referee = unpausingReferee(run.rules, stage, random);
  finish(stage, referee);
  // An effect may have given the stage another scenario.
  const { scenario, state } = stage;
  const entry = { state, told: referee.told, decided: true };
  return withEntry({ ...run, random: random.state }, scenario === run.scenario ? entry : { ...entry, scenario });
}

/** Checks a changed scenario, and fits the state to it. A refusal calls each of `fields` by its label. */
export function withScenario(run: Run, changed: unknown, fields: readonly Option[]): World {
  const { rules, scenario: before, history } = run;
  const scenario = checkedForm(rules.scenarioSchema, changed, fields);
  requirePlayable(rules, before, scenario);
  // The state gains whatever a fresh start has gained, so that no game needs code of its own for it.
  const state = gainsOf(rules.start(before), rules.start(scenario))(history.entry.state);
  return { scenario, state };
}

/** The checks are a file's, in words for a GM who sees only a form. The GM may break a game rule, so only errors count. */
function requirePlayable(rules: RuleSet, before: Scenario, after: Scenario): void {
  const [taken] = namesakes(namedThings(rules, after)).map(([{ id }]) => id);
  const owner = namedThings(rules, before).find(({ id }) => id === taken);
  if (owner) throw new InputError(`There is already a ${owner.kind} called ${owner.name}. Pick another name.`);
  // What follows the semicolon says how to mend a file.
  const faults = review(rules, after).flatMap(({ severity, message }) =>
    severity === 'error' ? message.split(';', 1) : [],
  );
  if (faults.length > 0) throw new InputError(`That cannot be done, since then ${faults.join(', and ')}.`);
}
