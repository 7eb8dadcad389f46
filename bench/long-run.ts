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
  return withFolder((folder) => {
    const store = new Store(RULE_SETS, folder);
    const tables = new Tables(RULE_SETS, store, () => 'long run');
    const figures = RULE_SETS.flatMap(({ id }) =>
      compare(tables, shipped.find(({ ruleset }) => ruleset === id) as Scenario),
    );
    store.close();
    return figures;
  });
}

/** Two tables stand at the same moment of one run, and one has a long history behind it. They are timed by turns. */
function compare(tables: Tables, scenario: Scenario): Figure[] {
  const [short, long] = [gmAt(tables, scenario), gmAt(tables, scenario)];
  for (let line = 1; line <= LENGTH; line++) long.order({ type: 'narrate', text: `Line ${line}.` });
  const action = nextCommand(short.opening, Random.seeded('long run'));
  const samples = Array.from({ length: SAMPLES }, () =>
    [short, long].map(({ order }) => {
      const start = performance.now();
      order(action);
      const spent = performance.now() - start;
      order({ type: 'undo' });
      return spent;
    }),
  );
  const median = (side: number): number =>
    percentile(
      samples.map((pair) => pair[side] as number),
      50,
    );
  return [
    { label: `${scenario.ruleset}: an action in a new run`, value: median(0), unit: 'ms' },
    { label: `  after ${LENGTH} entries, against that`, value: median(1) / median(0), unit: '×', atMost: 1.25 },
  ];
}

function gmAt(tables: Tables, scenario: Scenario) {
  const place = { id: tables.create(scenario), seat: 'gm' } as const;
  let { version, view: opening } = tables.open(place.id).sit('gm');
  return { opening, order: (command: Command) => void tables.order(place, { version: version++, command }) };
}
