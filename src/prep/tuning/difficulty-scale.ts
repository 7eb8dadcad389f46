import { minBy } from 'es-toolkit';
import { set } from 'es-toolkit/compat';
import { settingNameAt } from '../../edits/settings.js';
import { type Knob, type KnobValue, selector } from '../../kit/knobs.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { scenarioShape, shapeAt } from '../../kit/shapes.js';
import { compiled } from '../../model/compiled.js';
import { copy } from '../../model/copy.js';
import { CHECK_DIFFICULTIES, heistIn } from '../../model/heist.js';
import type { Path } from '../../model/problems.js';
import type { Draft, Scenario } from '../../model/scenario.js';
import { slug } from '../../model/words.js';
import { type Edit, EditableFile } from '../editable-file.js';
import { withShorthandKept } from '../editing/form-edits.js';
import { writtenWord } from '../editing/written.js';
import { checkScenario } from '../scenario-file.js';
import { type Contrast, pushedBy } from './contrast.js';

export interface KnobChange {
  readonly path: Path;
  readonly label: string;
  readonly from: KnobValue;
  readonly to: KnobValue;
}

export function editsFor(changes: readonly KnobChange[]): Edit[] {
  return changes.map(({ path, to }) => ({ path, value: to.value }));
}

/** A new file, with the changes made. */
export function tunedFile({ draft, changes }: { draft: Draft; changes: readonly KnobChange[] }): EditableFile {
  // Set here, so that it stands where the draft has it, and not at the end of the file.
  const deadline = changes.find(({ path }) => path[0] === 'deadline')?.to.value ?? draft.deadline;
  return EditableFile.of({ ...draft, deadline }).edited(editsFor(changes));
}

/** A network before it is tuned. */
export interface Original {
  readonly draft: Draft;
  readonly scenario: Scenario;
  readonly contrast?: Contrast;
  /** A heist's tasks stay as hard as they are written. */
  readonly keepsTasks?: boolean;
}

/** The network with some of its knobs turned. */
export interface DifficultyStep {
  readonly original: Original;
  readonly scenario: Scenario;
  readonly changes: readonly KnobChange[];
  /** The key of the knob that was turned last. */
  readonly turned?: string;
}

/** Which knobs a scale turns. */
export interface Turning {
  /** The ids of the nodes to change. The others make no difference to a forecast. */
  readonly played: ReadonlySet<string>;
  /** The keys of knobs to leave alone. */
  readonly barred?: ReadonlySet<string>;
  /** The kinds of knob to get ahead of the rest. A kind is a key without its indexes. */
  readonly favors?: (kind: string) => boolean;
}

/** Easier and harder versions of a network. Each step differs from the one before by one turn of one knob, and of any that it pushes. */
export class DifficultyScale {
  readonly #start: DifficultyStep;
  readonly #ways: Record<Direction, { readonly steps: DifficultyStep[]; readonly more: Iterator<DifficultyStep> }>;

  constructor(rules: RuleSet, start: DifficultyStep, turning: Turning) {
    this.#start = start;
    this.#ways = {
      easier: { steps: [], more: stepsFrom(rules, start, 'easier', turning) },
      harder: { steps: [], more: stepsFrom(rules, start, 'harder', turning) },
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

/** How many turns a favored knob has before the others have their first. */
const HEAD_START = 3;
const LAST = 1000;

/** Takes the knobs by turns, so that no one node stands out from the rest. */
function* stepsFrom(
  rules: RuleSet,
  start: DifficultyStep,
  way: Direction,
  { played, barred, favors }: Turning,
): Generator<DifficultyStep> {
  const { original } = start;
  const accepted = problemsIn(rules)(original);
  const turns = new Map<string, number>();
  const stuck = new Set(barred);
  // A value that is worked out from others can spring back, and the scale would never end.
  const tried = new Set<string>();
  const wait = (knob: Knob): number => (favors?.(kindOf(knob)) ? -HEAD_START : knob.lastResort ? LAST : 0);
  for (let step = start; ; ) {
    const { scenario } = step;
    const knobs = [...rules.preparation.knobs(scenario), ...(original.keepsTasks ? [] : taskKnobs(scenario))];
    const open = knobs.filter((knob) => {
      const node = nodeAt(scenario, knob.path);
      const isFree = knob[way] && !stuck.has(keyOf(knob)) && (!node || played.has(node.id));
      return isFree && !namesAnEntry(rules, original, knob);
    });
    const knob = minBy(open, (each) => wait(each) + (turns.get(keyOf(each)) ?? 0));
    const to = knob?.[way];
    if (!knob || !to) return;
    const turned = keyOf(knob);
    const pushed = original.contrast && pushedBy(knob, way, knobs, scenario, original.contrast);
    if (pushed && !pushed[way]) {
      stuck.add(turned);
      continue;
    }
    let changes = withChange(rules, step, knob, to);
    if (pushed?.[way]) changes = withChange(rules, { ...step, changes }, pushed, pushed[way]);
    const { value, problems } = checkScenario([rules], edited(rules, original.draft, changes));
    const setting = `${turned}=${to.shown}`;
    if (!value || problems.length > accepted || tried.has(setting)) {
      stuck.add(turned);
      continue;
    }
    tried.add(setting);
    turns.set(turned, (turns.get(turned) ?? 0) + 1);
    step = { original, scenario: value, changes, turned };
    yield step;
  }
}

const problemsIn = compiled((rules: RuleSet) =>
  compiled(({ draft }: Original) => checkScenario([rules], draft).problems.length),
);

function edited(rules: RuleSet, original: Draft, changes: readonly KnobChange[]): Draft {
  // A deep copy, so that a value shared by a YAML anchor changes in this one place, as it will in the file.
  const draft = copy(original);
  for (const { path, value } of withShorthandKept(draft, scenarioShape(rules), editsFor(changes)))
    set(draft, [...path], value);
  return draft;
}

/** Turning it would throw away all that the GM's entry gives. */
function namesAnEntry(rules: RuleSet, { draft, scenario }: Original, { path }: Knob): boolean {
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
  if (earlier?.from.shown === to.shown) return changes.filter((change) => change !== earlier);
  if (earlier) return changes.map((change) => (change === earlier ? { ...change, to } : change));
  const { subject, label } = settingNameAt(rules, scenario, knob.path);
  return [...changes, { path: knob.path, label: subject ? `${subject}: ${label}` : label, from: knob.now, to }];
}

function nodeAt({ nodes }: Scenario, [key, index]: Path): Scenario['nodes'][number] | undefined {
  return key === 'nodes' ? nodes[Number(index)] : undefined;
}

function kindOf({ path }: Knob): string {
  return path.filter((step) => typeof step === 'string').join('.');
}

export function keyOf({ path }: { readonly path: Path }): string {
  return path.join('.');
}
