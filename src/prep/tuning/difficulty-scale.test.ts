import { expect, test } from 'vitest';
import { gurps } from '../../rulesets/gurps/index.js';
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

test.each([
  ['harder', 5, 'shed'],
  ['easier', -5, 'gate'],
])('a soft node stays the softer as the network is made %s, though only one of the two is played', (_, level, id) => {
  const nodes = [
    { name: 'Gate', operation: 14, entry: true },
    { name: 'Shed', operation: 11, entry: true },
  ];
  const draft = { format: 1, ruleset: 'gurps', title: 'Yard', nodes };
  const scenario = gurps.scenarioSchema.parse(draft);
  const original = { draft, scenario, contrast: { soft: 'shed', guarded: 'gate' } };
  const turning = { played: new Set([id]), barred: new Set(['authorities']) };
  const scale = new DifficultyScale(gurps, { original, scenario, changes: [] }, turning);
  const operations = scale.at(level).scenario.nodes.map(({ operation }) => operation);
  expect(operations).toEqual(level > 0 ? [17, 16] : [9, 8]);
});
