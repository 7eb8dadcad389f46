import { omit } from 'es-toolkit';
import { Random } from '../dice/random.js';
import { filledOf, isKnownClock } from '../heist/clocks.js';
import { isRead } from '../kit/finds.js';
import { briefedNode } from '../kit/objectives.js';
import type { RuleSet } from '../kit/rule-set.js';
import { compiled } from '../model/compiled.js';
import { type Find, findsIn } from '../model/finds.js';
import { type Clock, heistIn, isHeist } from '../model/heist.js';
import { nodeOf } from '../model/network.js';
import type { Asset, DataFile, Node, Scenario } from '../model/scenario.js';
import type { Known, World } from '../model/state.js';
import { byId } from '../model/vocabulary.js';

// What all games hide from a hacker, drawn afresh. The nodes themselves stay, since a game's state refers to them.

const MOST_KEPT = 500;
/** A draw may break a rule of the game, such as by parting a file from its store. */
const MOST_DRAWS = 5;
const SHARES_LOST = [0.1, 0.3];
const FIND_KEYS = ['password', 'bonus', 'shortcut', 'worth', 'clue', 'objective', 'insteadOf'] as const;

/** Rules keep tables for each scenario that they see, and runs pass through the same few states of knowledge. */
const keptFor = compiled((_: Scenario) => new Map<string, Scenario>());

/** One of the scenarios that the hacker may be in, for all that they know. Each `draw` gives its own. */
export function imaginedScenario(rules: RuleSet, world: World, hacker: string, draw: number): Scenario {
  const { scenario, state } = world;
  const { known } = byId(state.hackers, hacker);
  const unforeseen = findsIn(scenario.nodes).filter(({ file }) => !file.tip && !isRead(state, file.id));
  const clocks = isHeist(scenario) ? imaginedClocks(world, draw) : undefined;
  const key = JSON.stringify([
    unforeseen.map(({ file }) => file.id),
    // A team's plan rests on the shape of the network, so a heist keeps it.
    clocks ? [state.heist?.revealed, clocks] : [draw, known.nodes, known.explored, known.assets],
  ]);
  const kept = keptFor(scenario);
  if (kept.size >= MOST_KEPT) kept.clear();
  if (!kept.has(key)) {
    const plain = withoutFinds(scenario, unforeseen);
    const random = Random.seeded(`imagine/${draw}`);
    kept.set(key, clocks ? withoutSurprises({ scenario: plain, state }, clocks) : redrawn(rules, plain, known, random));
  }
  return kept.get(key) as Scenario;
}

function withoutFinds(scenario: Scenario, finds: readonly Find[]): Scenario {
  const plain = (file: DataFile): DataFile => (finds.some((find) => find.file === file) ? omit(file, FIND_KEYS) : file);
  return { ...scenario, nodes: scenario.nodes.map((node) => ({ ...node, files: node.files.map(plain) })) };
}

/** Surprises cost time, so a clock that ticks by the round is imagined to fill early. */
function imaginedClocks(world: World, draw: number): Clock[] {
  const lost = SHARES_LOST[draw % SHARES_LOST.length] as number;
  return heistIn(world.scenario).clocks.map((clock) => {
    if (clock.ticks !== 'round' || !isKnownClock(world, clock)) return clock;
    const early = Math.round(clock.segments * (1 - lost));
    return early > filledOf(world, clock) ? { ...clock, segments: early } : clock;
  });
}

/** A beat is the GM's secret, unless a clock in plain sight sets it off. So is what comes of a failed task. */
function withoutSurprises(world: World, clocks: readonly Clock[]): Scenario {
  const { beats, tasks } = heistIn(world.scenario);
  const inSight = clocks.filter((clock) => isKnownClock(world, clock));
  return {
    ...world.scenario,
    clocks,
    beats: beats.filter(({ when }) => inSight.some(({ id }) => when?.full === id)),
    tasks: tasks.map((task) => ({ ...task, failure: [] })),
  };
}

function redrawn(rules: RuleSet, scenario: Scenario, known: Known, random: Random): Scenario {
  const relinked = { ...scenario, nodes: withLinksRedrawn(scenario.nodes, known, random) };
  const faults = rules.review(relinked).length;
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const moved = { ...relinked, nodes: withTargetsMoved(relinked, known, random) };
    if (rules.review(moved).length <= faults) return moved;
  }
  return relinked;
}

/** Each undiscovered node hangs on one that is known and unexplored, or on another like itself. */
function withLinksRedrawn(nodes: readonly Node[], known: Known, random: Random): readonly Node[] {
  const isExplored = (id: string): boolean => known.explored.includes(id);
  const placed = nodes.map(({ id }) => id).filter((id) => known.nodes.includes(id) && !isExplored(id));
  if (placed.length === 0) return nodes;
  const parents = new Map<string, string>();
  for (const { id } of random.shuffled(nodes.filter((node) => !known.nodes.includes(node.id)))) {
    parents.set(id, random.pick(placed));
    placed.push(id);
  }
  return nodes.map((node) => {
    if (isExplored(node.id)) return node;
    const parent = parents.get(node.id);
    return { ...node, links: [...node.links.filter(isExplored), ...(parent ? [parent] : [])] };
  });
}

/** A target that the briefing does not place could be on any unexplored node. */
function withTargetsMoved({ nodes, objectives }: Scenario, known: Known, random: Random): readonly Node[] {
  const unexplored = nodes.filter(({ id }) => !known.explored.includes(id));
  const homes = new Map<string, Node>();
  for (const { target } of objectives) {
    const isPlaced = objectives.some((goal) => goal.target === target && briefedNode(nodes, goal));
    if (!isPlaced && !known.assets.includes(target) && nodeOf(unexplored, target))
      homes.set(target, random.pick(unexplored));
  }
  const heldBy = <Kind extends Asset>(node: Node, listOf: (node: Node) => readonly Kind[]): Kind[] => [
    ...listOf(node).filter(({ id }) => !homes.has(id)),
    ...[...homes].flatMap(([target, home]) =>
      home === node ? nodes.flatMap(listOf).filter(({ id }) => id === target) : [],
    ),
  ];
  return nodes.map((node) => ({
    ...node,
    files: heldBy(node, ({ files }) => files),
    devices: heldBy(node, ({ devices }) => devices),
  }));
}
