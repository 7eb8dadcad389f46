import { expect, test } from 'vitest';
import { starwars } from '../../rulesets/starwars/index.js';
import { DifficultyScale } from './difficulty-scale.js';

test('a harder network keeps the catalog entries that it names, and is turned around them', () => {
  const draft = {
    format: '1',
    ruleset: 'starwars',
    title: 'Customs',
    catalog: {
      terminals: [{ name: 'Bonded Store', level: '2', uplink: 'true' }],
      opponents: [{ name: 'Inspector', kind: 'slicer', intellect: '4' }],
    },
    vi: 'Inspector',
    nodes: [{ name: 'Kiosk' }, { name: 'Store', level: 'Bonded Store' }],
  };
  const scenario = starwars.scenarioSchema.parse(draft);
  const start = { original: { draft, scenario }, scenario, changes: [] };
  const scale = new DifficultyScale(starwars, start, { played: new Set(['kiosk', 'store']) });
  const { vi, nodes } = scale.at(8).scenario;
  expect(vi).toMatchObject({ name: 'Inspector', kind: 'slicer', intellect: 5 });
  expect(nodes[1]).toMatchObject({ level: 2, uplink: true });
});
