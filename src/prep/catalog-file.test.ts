import { expect, test } from 'vitest';
import { loadScenario, simulate } from '../index.js';

const catalog = (entries, ruleset = 'palladium') =>
  `format: 1\nruleset: ${ruleset}\nname: Any\ncatalog:\n  ice:\n${entries.map((entry) => `    - ${entry}\n`).join('')}`;

const job = (keys, ice = 'Hellhound') => `format: 1
ruleset: palladium
title: Kennel
${keys}
nodes: [{ name: Yard, ice: [${ice}], files: [{ name: Pedigree }] }]
objectives: [{ do: download, target: Pedigree }]
`;

const catalogs = {
  'House ICE': catalog(['{ name: Hellhound, damage: 4d6 }', '{ name: Pup, vdc: 3 }']),
  Spares: catalog(['{ name: Hellhound, damage: 9d6 }', '{ name: Stray, vdc: 7 }']),
  Broken: catalog(['{ name: Hellhound, vdc: lots }']),
  Foreign: 'format: 1\nruleset: gurps\nname: Foreign\ncatalog: {}\n',
};

const load = (...parts) => loadScenario(job(...parts), 'kennel.yaml', { catalogs }).scenario;
const iceOf = (...parts) => load(...parts).nodes[0].ice;

test.each(['[House ICE]', 'house-ice', 'house-ice.yaml'])(
  'a scenario draws on the catalog that it names as %s',
  (name) => {
    expect(iceOf(`catalogs: ${name}`)).toMatchObject([{ name: 'Hellhound', damage: '4d6' }]);
  },
);

test("of two entries with one name, the scenario's own counts, and then the earlier catalog's", () => {
  const keys = 'catalogs: [House ICE, Spares]\ncatalog: { ice: [{ name: Pup, vdc: 5 }] }';
  expect(iceOf(keys, 'Hellhound, Pup, Stray')).toMatchObject([{ damage: '4d6' }, { vdc: 5 }, { vdc: 7 }]);
});

test('a loaded scenario needs its shared catalogs no longer', () => {
  const scenario = load('catalogs: House ICE');
  expect(loadScenario(JSON.stringify(scenario)).scenario).toEqual(scenario);
});

test('an entry forecasts exactly as its numbers would, written out in place', () => {
  const [shared, inPlace] = [load('catalogs: Spares'), load('', '{ name: Hellhound, damage: 9d6 }')];
  const forecast = (scenario) => simulate(scenario, { runs: 200, seed: 1 });
  expect(forecast(shared)).toEqual(forecast(inPlace));
  expect(forecast(shared)).not.toEqual(forecast(load('catalogs: House ICE')));
});

test.each([
  ['Lost Gear', /^kennel.yaml:4:23: no catalog is called "Lost Gear"; .* put lost-gear.yaml beside this file$/],
  ['Broken', /^kennel.yaml:4:23: the catalog "Broken" cannot be used \(Broken:6:\d+: "vdc" cannot be "lots"/],
  ['Foreign', /^kennel.yaml:4:23: the catalog "Foreign" is not for Palladium/],
  ['../../secrets', /put secrets.yaml beside this file$/],
])('naming the catalog %s is an error at its line', (name, message) => {
  expect(() => load(`catalogs: [House ICE, ${name}]`)).toThrow(message);
});

test("a fault in the scenario's own entry is found at its line, among shared ones", () => {
  const keys = 'catalogs: House ICE\ncatalog:\n  ice:\n    - { name: Wolf, vdc: 0 }';
  expect(() => load(keys)).toThrow(/^kennel.yaml:7:26: "vdc" cannot be 0; [^\n]*$/);
});
