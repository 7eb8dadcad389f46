import { mean, range } from 'es-toolkit';
import { Random } from '../src/dice/random.js';
import { loadScenario, simulate } from '../src/index.js';
import type { RuleSet } from '../src/kit/rule-set.js';
import type { Scenario } from '../src/model/scenario.js';
import { RULE_SETS } from '../src/rulesets/index.js';
import { withEntry } from '../src/run/run.js';
import { playOn } from '../src/run/step.js';
import { shippedScenarios } from '../src/server/testing/shipped.js';
import { GM_SECRET, hostInMemory } from '../src/table/testing/memory-host.js';
import type { Figure } from './support/figures.js';
import { nextCommand } from './support/players.js';
import { rates } from './support/rates.js';

const [SMALL, LARGE] = [50, 500];
const MOVES = 20;
const RUNS = 10;
const LONG_TABLE_LINES = 5000;

/** What grows with the network or with the history, at tables that are kept in memory. */
export function measure(): Figure[] {
  return RULE_SETS.flatMap((rules) => {
    const networks = [SMALL, LARGE].map((size) => network(rules, size));
    const tables = networks.map(tableAt);
    const moves = rates(tables.map(({ playAndUndo }) => playAndUndo));
    const runs = rates(networks.map((scenario) => () => simulate(scenario, { runs: RUNS, seed: 'bench' })));
    const kilobytes = mean(tables[1]?.sizes() ?? []) / 1000;
    return [
      ...growth(`${rules.name}: a command`, moves, 2 * MOVES),
      ...growth('  a simulated run', runs, RUNS),
      { label: `  sent to the GM for a move, at ${LARGE} nodes`, value: kilobytes, unit: 'kB', atMost: 50 },
      { label: `  sent on joining, after ${LONG_TABLE_LINES} lines`, value: joining(rules) / 1000, unit: 'kB', atMost: 300 },
    ];
  });
}

function growth(label: string, [small = 0, large = 0]: readonly number[], times: number): Figure[] {
  return [
    { label: `${label}, at ${SMALL} nodes`, value: 1000 / times / small, unit: 'ms' },
    { label: `    at ${LARGE} nodes`, value: 1000 / times / large, unit: 'ms' },
    { label: '    against each other', value: small / large, unit: '×', atMost: LARGE / SMALL },
  ];
}

/** A binary tree with a file and a door on every node. The job is near the top, so that its length stays the same. */
function network({ id }: RuleSet, size: number): Scenario {
  const [deed] = shippedFor(id).flatMap(({ objectives, nodes }) =>
    objectives.filter(({ target }) => nodes.some(({ files }) => files.some((file) => file.id === target))),
  );
  const nodes = range(size).map((place) => ({
    name: `Node ${place}`,
    links: place > 0 ? [`Node ${Math.floor((place - 1) / 2)}`] : [],
    files: [{ name: `File ${place}` }],
    devices: [{ name: `Door ${place}` }],
  }));
  const objectives = [{ do: deed?.do, target: 'File 3' }];
  return loadScenario(JSON.stringify({ format: 1, ruleset: id, title: 'Large', nodes, objectives })).scenario;
}

/** The GM plays, with every other seat taken. */
function tableAt(scenario: Scenario) {
  const { sit, newTable } = hostInMemory();
  const { gm, tickets } = newTable(scenario);
  const pages = [gm, ...Object.values(tickets).map(sit)];
  const random = Random.seeded('scale');
  function play(): void {
    for (const page of pages) page.heard.length = 0;
    for (const _ of range(MOVES)) gm.order(nextCommand(gm.state.view, random));
  }
  return {
    playAndUndo(): void {
      play();
      for (const _ of range(MOVES)) gm.order({ type: gm.state.view.canUndo ? 'undo' : 'redo' });
    },
    sizes(): number[] {
      play();
      return gm.heard.map(bytesOf);
    },
  };
}

/** The bytes of the GM's welcome at a table that has played the same job over and over. */
function joining(rules: RuleSet): number {
  const [scenario] = shippedFor(rules.id) as [Scenario];
  const { seating, sit, newTable } = hostInMemory();
  const { id, gm } = newTable(scenario);
  while (gm.state.log.lines.length < LONG_TABLE_LINES) {
    gm.order({ type: 'quick-resolve' });
    // A hacker can be out of action for good, so each round of play starts from a fresh state.
    const fresh = { state: rules.start(scenario), told: [], decided: true };
    seating.change(id, (run) => playOn(withEntry(run, fresh)));
  }
  return bytesOf(sit({ secret: GM_SECRET, table: id }).heard);
}

function shippedFor(ruleset: string): Scenario[] {
  return shippedScenarios()
    .map(({ scenario }) => scenario)
    .filter((scenario) => scenario.ruleset === ruleset);
}

function bytesOf(message: unknown): number {
  return Buffer.byteLength(JSON.stringify(message));
}
