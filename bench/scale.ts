import { deflateRawSync } from 'node:zlib';
import { range, sum } from 'es-toolkit';
import { Random } from '../src/dice/random.js';
import { loadScenario, simulate } from '../src/index.js';
import type { RuleSet } from '../src/kit/rule-set.js';
import type { Scenario } from '../src/model/scenario.js';
import { RULE_SETS } from '../src/rulesets/index.js';
import { withEntry } from '../src/run/run.js';
import { playOn } from '../src/run/step.js';
import { COMPRESSED_FROM } from '../src/server/sockets.js';
import { shippedScenarios } from '../src/server/testing/shipped.js';
import { GM_SECRET, hostInMemory } from '../src/table/testing/memory-host.js';
import { type Figure, percentile } from './support/figures.js';
import { nextCommand } from './support/players.js';

const [SMALL, LARGE] = [50, 500];
const MOVES = 20;
const RUNS = 100;
const SAMPLE_MS = 600;
const LONG_TABLE_LINES = 5000;

/** What grows with the network or with the history, at tables that are kept in memory. */
export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const rules of RULE_SETS) figures.push(...(await figuresFor(rules)));
  return figures;
}

async function figuresFor(rules: RuleSet): Promise<Figure[]> {
  const moves: number[] = [];
  const runs: number[] = [];
  let updates: unknown[] = [];
  for (const size of [SMALL, LARGE]) {
    const scenario = network(rules, size);
    const table = await tableAt(scenario);
    moves.push((await timeOf(table.playAndUndo)) / (2 * MOVES));
    runs.push((await timeOf(() => simulate(scenario, { runs: RUNS, seed: 'bench' }))) / RUNS);
    if (size === LARGE) updates = await table.updates();
  }
  const welcome = await joining(rules);
  return [
    ...growth(`${rules.name}: a command`, moves),
    ...growth('  a simulated run', runs),
    {
      label: `  the GM's update at ${LARGE} nodes, median JSON`,
      value: percentile(updates.map(jsonKb), 50),
      unit: 'kB',
    },
    { label: '    the largest, as JSON', value: Math.max(...updates.map(jsonKb)), unit: 'kB' },
    { label: '    the largest, as sent', value: Math.max(...updates.map(sentKb)), unit: 'kB', atMost: 150 },
    { label: `  joining after ${LONG_TABLE_LINES} lines, as JSON`, value: jsonKb(welcome), unit: 'kB', atMost: 300 },
    { label: '    as sent', value: sentKb(welcome), unit: 'kB' },
  ];
}

/** In milliseconds of processor time, after as long again to warm up. */
async function timeOf(task: () => unknown): Promise<number> {
  const now = (): number => sum(Object.values(process.cpuUsage())) / 1000;
  const sample = async (): Promise<number> => {
    const start = now();
    let calls = 0;
    for (; now() - start < SAMPLE_MS; calls++) await task();
    return (now() - start) / calls;
  };
  await sample();
  return sample();
}

function growth(label: string, [small = 0, large = 0]: readonly number[]): Figure[] {
  return [
    { label: `${label}, at ${SMALL} nodes`, value: small, unit: 'ms' },
    { label: `    at ${LARGE} nodes`, value: large, unit: 'ms' },
    { label: '    against each other', value: large / small, unit: '×', atMost: LARGE / SMALL },
  ];
}

/** A binary tree with a file and a door on every node. The job is near the top, so that its length stays the same. */
function network({ id }: RuleSet, size: number): Scenario {
  const [goal] = shippedFor(id).flatMap(({ objectives, nodes }) =>
    objectives.filter(({ target }) => nodes.some(({ files }) => files.some((file) => file.id === target))),
  );
  const nodes = range(size).map((place) => ({
    name: `Node ${place}`,
    links: place > 0 ? [`Node ${Math.floor((place - 1) / 2)}`] : [],
    files: [{ name: `File ${place}` }],
    devices: [{ name: `Door ${place}` }],
  }));
  const objectives = [{ do: goal?.do, target: 'File 3' }];
  return loadScenario(JSON.stringify({ format: 1, ruleset: id, title: 'Large', nodes, objectives })).scenario;
}

/** The GM plays, with every other seat taken. */
async function tableAt(scenario: Scenario) {
  const { sitAll, newTable } = hostInMemory();
  const { gm, tickets } = await newTable(scenario);
  const pages = [gm, ...(await sitAll(Object.values(tickets)))];
  const random = Random.seeded('scale');
  async function play(): Promise<void> {
    for (const page of pages) page.heard.length = 0;
    for (const _ of range(MOVES)) await gm.order(nextCommand(gm.state.view, random));
  }
  return {
    async playAndUndo(): Promise<void> {
      await play();
      for (const _ of range(MOVES)) await gm.order({ type: gm.state.view.canUndo ? 'undo' : 'redo' });
    },
    async updates(): Promise<unknown[]> {
      await play();
      return gm.heard;
    },
  };
}

/** The GM's welcome at a table that has played the same job over and over. */
async function joining(rules: RuleSet): Promise<unknown> {
  const [scenario] = shippedFor(rules.id) as [Scenario];
  const { seating, sit, newTable } = hostInMemory();
  const { id, gm } = await newTable(scenario);
  while (gm.state.log.lines.length < LONG_TABLE_LINES) {
    await gm.order({ type: 'quick-resolve' });
    // A hacker can be out of action for good, so each round of play starts from a fresh state.
    const fresh = { state: rules.start(scenario), told: [], decided: true };
    await seating.change(id, (run) => playOn(withEntry(run, fresh)));
  }
  return (await sit({ secret: GM_SECRET, table: id })).heard;
}

function shippedFor(ruleset: string): Scenario[] {
  return shippedScenarios()
    .map(({ scenario }) => scenario)
    .filter((scenario) => scenario.ruleset === ruleset);
}

function jsonKb(message: unknown): number {
  return Buffer.byteLength(JSON.stringify(message)) / 1000;
}

/** Compressed as a socket would. */
function sentKb(message: unknown): number {
  const json = Buffer.from(JSON.stringify(message));
  return (json.length < COMPRESSED_FROM ? json : deflateRawSync(json)).length / 1000;
}
