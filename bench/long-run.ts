import { Random } from '../src/dice/random.js';
import type { Scenario } from '../src/model/scenario.js';
import { RULE_SETS } from '../src/rulesets/index.js';
import { Store } from '../src/server/store.js';
import { shippedScenarios } from '../src/server/testing/shipped.js';
import type { Command } from '../src/table/commands.js';
import { Tables } from '../src/table/tables.js';
import { type Figure, percentile } from './support/figures.js';
import { nextCommand } from './support/players.js';
import { withFolder } from './support/servers.js';

const LENGTH = 2000;
const SAMPLES = 200;

export function measure(): Promise<Figure[]> {
  const shipped = shippedScenarios().map(({ scenario }) => scenario);
  return withFolder(async (folder) => {
    const store = new Store(RULE_SETS, folder);
    const tables = new Tables(RULE_SETS, store, () => 'long run');
    const figures: Figure[] = [];
    for (const { id } of RULE_SETS)
      figures.push(...(await compare(tables, shipped.find(({ ruleset }) => ruleset === id) as Scenario)));
    store.close();
    return figures;
  });
}

/** Two tables stand at the same moment of one run, and one has a long history behind it. They are timed by turns. */
async function compare(tables: Tables, scenario: Scenario): Promise<Figure[]> {
  const [short, long] = [await gmAt(tables, scenario), await gmAt(tables, scenario)];
  for (let line = 1; line <= LENGTH; line++) await long.order({ type: 'narrate', text: `Line ${line}.` });
  const action = nextCommand(short.opening, Random.seeded('long run'));
  const times: [short: number[], long: number[]] = [[], []];
  for (let sample = 0; sample < SAMPLES; sample++) {
    times[0].push(await short.timeAndUndo(action));
    times[1].push(await long.timeAndUndo(action));
  }
  const median = (side: 0 | 1): number => percentile(times[side], 50);
  return [
    { label: `${scenario.ruleset}: an action in a new run`, value: median(0), unit: 'ms' },
    { label: `  after ${LENGTH} entries, against that`, value: median(1) / median(0), unit: '×', atMost: 1.25 },
  ];
}

async function gmAt(tables: Tables, scenario: Scenario) {
  const id = await tables.create(scenario);
  let { version, view: opening } = await tables.at(id, ({ table }) => table.sit('gm'));
  const order = (command: Command) => tables.at(id, (open) => open.order('gm', { version: version++, command }));
  async function timeAndUndo(command: Command): Promise<number> {
    const start = performance.now();
    await order(command);
    const spent = performance.now() - start;
    await order({ type: 'undo' });
    return spent;
  }
  return { opening, order, timeAndUndo };
}
