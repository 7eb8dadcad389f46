import { minBy } from 'es-toolkit';
import { set } from 'es-toolkit/compat';
import { settingNameAt } from '../../edits/settings.js';
import { type Knob, type KnobValue, selector } from '../../kit/knobs.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { scenarioShape, shapeAt } from '../../kit/shapes.js';
import { copy } from '../../model/copy.js';
import { CHECK_DIFFICULTIES, heistIn } from '../../model/heist.js';
import type { Path } from '../../model/problems.js';
import type { Draft, Scenario } from '../../model/scenario.js';
import { slug } from '../../model/words.js';
import type { Edit } from '../editable-file.js';
import { withShorthandKept } from '../editing/form-edits.js';
import { writtenWord } from '../editing/written.js';
import { checkScenario } from '../scenario-file.js';

export interface KnobChange {
  readonly path: Path;
  readonly label: string;
  readonly from: KnobValue;
  readonly to: KnobValue;
}

export function editsFor(changes: readonly KnobChange[]): Edit[] {
  return changes.map(({ path, to }) => ({ path, value: to.value }));
}

/** The network with some of its knobs turned. */
export interface DifficultyStep {
  readonly draft: Draft;
  readonly scenario: Scenario;
  readonly changes: readonly KnobChange[];
}

/** Easier and harder versions of a network. Each step differs from the one before by one turn of one knob. */
export class DifficultyScale {
  readonly #start: DifficultyStep;
  readonly #ways: Record<Direction, { readonly steps: DifficultyStep[]; readonly more: Iterator<DifficultyStep> }>;

  /** Only the nodes in `played` are changed, since the others make no difference to a forecast. */
  constructor(rules: RuleSet, draft: Draft, scenario: Scenario, played: ReadonlySet<string>) {
    this.#start = { draft, scenario, changes: [] };
    this.#ways = {
      easier: { steps: [], more: stepsFrom(rules, this.#start, 'easier', played) },
      harder: { steps: [], more: stepsFrom(rules, this.#start, 'harder', played) },
    };
  }

  /** The nearest level to this one that has a step. The network as it stands is level 0, and below that is easier. */
  clamp(level: number): number {
    const { steps, more } = this.#ways[level < 0 ? 'easier' : 'harder'];
    while (steps.length < Math.abs(level)) {
      const { done, value } = more.next();
      if (done) return steps.length === 0 ? 0 : Math.sign(level) * steps.length;
      steps.push(value);
    }
    return level;
  }

  at(level: number): DifficultyStep {
    return this.#ways[level < 0 ? 'easier' : 'harder'].steps[Math.abs(this.clamp(level)) - 1] ?? this.#start;
  }
}

type Direction = 'easier' | 'harder';

/** Takes the knobs by turns, so that no one node stands out from the rest. */
function* stepsFrom(
  rules: RuleSet,
  start: DifficultyStep,
  way: Direction,
  played: ReadonlySet<string>,
): Generator<DifficultyStep> {
  const accepted = checkScenario([rules], start.draft).problems.length;
  const turns = new Map<string, number>();
  const stuck = new Set<string>();
  const order = (knob: Knob): number => (knob.lastResort ? 1000 : 0) + (turns.get(keyOf(knob)) ?? 0);
  for (let step = start; ; ) {
    const { scenario } = step;
    const open = [...rules.preparation.knobs(scenario), ...taskKnobs(scenario)].filter((knob) => {
      const node = nodeAt(scenario, knob.path);
      return knob[way] && !stuck.has(keyOf(knob)) && !namesAnEntry(rules, step, knob) && (!node || played.has(node.id));
    });
    const knob = minBy(open, order);
    const to = knob?.[way];
    if (!knob || !to) return;
    // A deep copy, so that a value shared by a YAML anchor changes in this one place, as it will in the file.
    const draft = copy(step.draft);
    for (const { path, value } of withShorthandKept(draft, scenarioShape(rules), [
      { path: knob.path, value: to.value },
    ]))
      set(draft, [...path], value);
    const { value, problems } = checkScenario([rules], draft);
    if (!value || problems.length > accepted) {
      stuck.add(keyOf(knob));
      continue;
    }
    turns.set(keyOf(knob), (turns.get(keyOf(knob)) ?? 0) + 1);
    step = { draft, scenario: value, changes: withChange(rules, step, knob, to) };
    yield step;
  }
}

/** Turning it would throw away all that the GM's entry gives. */
function namesAnEntry(rules: RuleSet, { draft, scenario }: DifficultyStep, { path }: Knob): boolean {
  const key = scenario.catalog && shapeAt(scenarioShape(rules), path)?.section;
  const section = rules.preparation.catalog?.find((each) => each.key === key);
  return (
    section
      ?.namesIn(scenario)
      .map(slug)
      .includes(writtenWord(draft, ...path)) ?? false
  );
}

/** A heist may be won or lost by its crew, whatever the network is like. */
function taskKnobs(scenario: Scenario): Knob[] {
  return heistIn(scenario).tasks.flatMap(({ skill, difficulty, targetNumber }, index) =>
    skill && targetNumber === undefined
      ? [{ path: ['tasks', index, 'difficulty'], ...selector(difficulty, CHECK_DIFFICULTIES) }]
      : [],
  );
}

function withChange(rules: RuleSet, { scenario, changes }: DifficultyStep, knob: Knob, to: KnobValue): KnobChange[] {
  const earlier = changes.find((change) => keyOf(change) === keyOf(knob));
  if (earlier) return changes.map((change) => (change === earlier ? { ...change, to } : change));
  const { subject, label } = settingNameAt(rules, scenario, knob.path);
  return [...changes, { path: knob.path, label: subject ? `${subject}: ${label}` : label, from: knob.now, to }];
}

function nodeAt({ nodes }: Scenario, [key, index]: Path): Scenario['nodes'][number] | undefined {
  return key === 'nodes' ? nodes[Number(index)] : undefined;
}

function keyOf({ path }: { readonly path: Path }): string {
  return path.join('.');
}
