import { minBy } from 'es-toolkit';
import { set } from 'es-toolkit/compat';
import type { Knob, Setting } from '../kit/knobs.js';
import type { RuleSet } from '../kit/rule-set.js';
import type { Path } from '../model/problems.js';
import type { Draft, Scenario } from '../model/scenario.js';
import type { Edit } from './editable-file.js';
import { checkScenario } from './scenario-file.js';

export interface Change {
  readonly path: Path;
  readonly label: string;
  readonly from: Setting;
  readonly to: Setting;
}

export function editsFor(changes: readonly Change[]): Edit[] {
  return changes.map(({ path, to }) => ({ path, value: to.value }));
}

/** The network with some of its knobs turned. */
export interface Rung {
  readonly draft: Draft;
  readonly scenario: Scenario;
  readonly changes: readonly Change[];
}

/** Ever easier or ever harder versions of a network, each one notch of one knob from the last. */
export class Ladder {
  readonly #start: Rung;
  readonly #ways: Record<Way, { readonly rungs: Rung[]; readonly more: Iterator<Rung> }>;

  /** Only the nodes in `played` are changed, since the others make no difference to a forecast. */
  constructor(rules: RuleSet, draft: Draft, scenario: Scenario, played: ReadonlySet<string>) {
    this.#start = { draft, scenario, changes: [] };
    this.#ways = {
      easier: { rungs: [], more: climb(rules, this.#start, 'easier', played) },
      harder: { rungs: [], more: climb(rules, this.#start, 'harder', played) },
    };
  }

  /** The nearest height to this one at which the ladder has a rung. Below 0 is easier. */
  within(height: number): number {
    const { rungs, more } = this.#ways[height < 0 ? 'easier' : 'harder'];
    while (rungs.length < Math.abs(height)) {
      const { done, value } = more.next();
      if (done) return rungs.length === 0 ? 0 : Math.sign(height) * rungs.length;
      rungs.push(value);
    }
    return height;
  }

  at(height: number): Rung {
    const within = this.within(height);
    return this.#ways[height < 0 ? 'easier' : 'harder'].rungs[Math.abs(within) - 1] ?? this.#start;
  }
}

type Way = 'easier' | 'harder';

/** Takes the knobs by turns, so that no one node stands out from the rest. */
function* climb(rules: RuleSet, start: Rung, way: Way, played: ReadonlySet<string>): Generator<Rung> {
  const accepted = checkScenario([rules], start.draft).problems.length;
  const turns = new Map<string, number>();
  const stuck = new Set<string>();
  const order = (knob: Knob): number => (knob.lastResort ? 1000 : 0) + (turns.get(keyOf(knob)) ?? 0);
  for (let rung = start; ; ) {
    const { scenario } = rung;
    const open = rules.preparation.knobs(scenario).filter((knob) => {
      const node = nodeAt(scenario, knob.path);
      return knob[way] && !stuck.has(keyOf(knob)) && (!node || played.has(node.id));
    });
    const knob = minBy(open, order);
    const to = knob?.[way];
    if (!knob || !to) return;
    // A copy by way of JSON parts what an anchor shares, so that one place changes, as it will in the file.
    const draft = set<Draft>(JSON.parse(JSON.stringify(rung.draft)), [...knob.path], to.value);
    const { value, problems } = checkScenario([rules], draft);
    if (!value || problems.length > accepted) {
      stuck.add(keyOf(knob));
      continue;
    }
    turns.set(keyOf(knob), (turns.get(keyOf(knob)) ?? 0) + 1);
    rung = { draft, scenario: value, changes: withChange(rung, knob, to) };
    yield rung;
  }
}

function withChange({ scenario, changes }: Rung, knob: Knob, to: Setting): Change[] {
  const earlier = changes.find((change) => keyOf(change) === keyOf(knob));
  if (earlier) return changes.map((change) => (change === earlier ? { ...change, to } : change));
  const node = nodeAt(scenario, knob.path);
  return [
    ...changes,
    { path: knob.path, label: node ? `${node.name}: ${knob.label}` : knob.label, from: knob.now, to },
  ];
}

function nodeAt({ nodes }: Scenario, [key, index]: Path): Scenario['nodes'][number] | undefined {
  return key === 'nodes' ? nodes[Number(index)] : undefined;
}

function keyOf({ path }: { readonly path: Path }): string {
  return path.join('.');
}
