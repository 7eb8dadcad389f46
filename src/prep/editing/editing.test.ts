import { describe, expect, test } from 'vitest';
import { loadScenario } from '../../index.js';
import { rulesOf } from '../../kit/rule-sets.js';
import { hackerShape, scenarioShape } from '../../kit/shapes.js';
import { RULE_SETS } from '../../rulesets/index.js';
import { shippedScenarios } from '../../server/testing/shipped.js';
import { EditableFile } from '../editable-file.js';
import { loadHacker } from '../hacker-file.js';
import { freshObjective, withShorthandKept } from './form-edits.js';
import { addingToMap, blankScenario, hackerText, linksFrom, unlinking } from './network-edits.js';
import { editedWithReferences } from './reference-edits.js';
import { writtenThings } from './written.js';

const SHOP = `# For Friday.
format: 1
ruleset: savage
title: Shop
nodes:
  - name: Lobby
    rating: 1 # kept low on purpose
    links: Office
    sysop: Ada
  - name: Office
    links: [ lobby ]
    files:
      - name: Ledger
objectives:
  - { do: download, target: ledger }
`;

const shape = scenarioShape(rulesOf(RULE_SETS, { ruleset: 'savage' }));

function edited(text, ...edits) {
  const file = new EditableFile(text);
  return editedWithReferences(file, shape, withShorthandKept(file.data, shape, edits));
}

test("an objective follows a new name for one of the game's other targets", () => {
  const fight = `${SHOP}  - { do: defeat, target: Guard }\ntargets:\n  - name: Guard\n`;
  expect(edited(fight, { path: ['targets', 0, 'name'], value: 'Thug' }).text).toBe(fight.replaceAll('Guard', 'Thug'));
});

test('an edit changes one value, and leaves comments and all else as they were', () => {
  expect(edited(SHOP, { path: ['nodes', 0, 'rating'], value: 3 }).text).toBe(SHOP.replace('rating: 1', 'rating: 3'));
});

test('every shipped scenario means the same after an edit is made and taken back by hand', () => {
  for (const { text, scenario } of shippedScenarios()) {
    const file = new EditableFile(text)
      .edited([{ path: ['title'], value: 'Other' }])
      .edited([{ path: ['title'], value: scenario.title }]);
    expect(loadScenario(file.text).scenario).toEqual(scenario);
    expect(file.text.match(/^ *#.*/gm)?.map((line) => line.trim())).toEqual(
      text.match(/^ *#.*/gm)?.map((line) => line.trim()),
    );
  }
});

test.each(['null', '~', '007', 'Room #4', 'a: b', '*star', '- dash', '<b>"x"</b>'])(
  'the name %s stays that text',
  (name) => {
    expect(edited(SHOP, { path: ['title'], value: name }).data.title).toBe(name);
  },
);

test('links and objectives follow a new name', () => {
  const renamed = edited(edited(SHOP, { path: ['nodes', 1, 'name'], value: 'Back Room' }).text, {
    path: ['nodes', 1, 'files', 0, 'name'],
    value: 'Books',
  });
  expect(loadScenario(renamed.text).scenario).toMatchObject({
    nodes: [{ links: ['back-room'] }, {}],
    objectives: [{ target: 'books' }],
  });
});

describe.each([
  ['taken', 'Lobby'],
  ['empty', undefined],
  ['all punctuation', '?!'],
])('through a name that is %s', (_, between) => {
  const renamed = (text, path, ...names) =>
    names.reduce((now, value) => edited(now, { path: [...path, 'name'], value }).text, text);

  test("a node's links stay its own", () => {
    expect(loadScenario(renamed(SHOP, ['nodes', 1], between, 'Den')).scenario.nodes).toMatchObject([
      { id: 'lobby', links: ['den'] },
      { id: 'den', links: ['lobby'] },
    ]);
  });

  test('an objective keeps its file', () => {
    const { scenario } = loadScenario(renamed(SHOP, ['nodes', 1, 'files', 0], between, 'Books'));
    expect(scenario.objectives).toMatchObject([{ target: 'books' }]);
  });
});

test('two things with one name keep their own links, whichever is renamed next', () => {
  const { text } = edited(SHOP, { path: ['nodes', 1, 'name'], value: 'Lobby' });
  expect(loadScenario(edited(text, { path: ['nodes', 0, 'name'], value: 'Porch' }).text).scenario.nodes).toMatchObject([
    { id: 'porch', links: ['office'] },
    { id: 'office', name: 'Lobby', links: ['porch'] },
  ]);
});

test('a deleted node takes the links to it along, and leaves its objective to show as a problem', () => {
  const { data, text } = edited(SHOP, { path: ['nodes', 1] });
  expect(data.nodes).toEqual([{ name: 'Lobby', rating: '1', sysop: 'Ada' }]);
  expect(() => loadScenario(text)).toThrow(/ledger/);
});

test('a link is removed at both its ends', () => {
  const { data } = new EditableFile(SHOP);
  const [lobby, office] = writtenThings(data, shape);
  expect(
    loadScenario(edited(SHOP, ...unlinking(data, shape, lobby, office)).text).scenario.nodes.map(({ links }) => links),
  ).toEqual([[], []]);
});

test("a file's password, shortcut or clue is no link, and outlasts one", () => {
  const text = `format: 1
ruleset: savage
title: Shop
nodes:
  - { name: Lobby, links: [Office], files: [{ name: Note, password: Office, shortcut: Vault, clue: Vault }] }
  - { name: Office }
  - { name: Vault }`;
  const { data } = new EditableFile(text);
  const [lobby, office] = writtenThings(data, shape).filter(({ kind }) => kind === 'node');
  expect(linksFrom(data, shape, lobby).map(({ id }) => id)).toEqual(['office']);
  const [unlinked] = loadScenario(edited(text, ...unlinking(data, shape, lobby, office)).text).scenario.nodes;
  expect(unlinked).toMatchObject({ links: [], files: [{ password: 'office' }] });
});

test('editing within shorthand keeps what it said', () => {
  const { data } = edited(
    SHOP,
    { path: ['nodes', 0, 'sysop', 'toughness'], value: 7 },
    { path: ['nodes', 0, 'links', 1], value: 'Roof' },
  );
  expect(data.nodes[0]).toMatchObject({ sysop: { name: 'Ada', toughness: '7' }, links: ['Office', 'Roof'] });
});

test('a bare GURPS sysop keeps the Operation that a bare name gives', () => {
  const file = new EditableFile('format: 1\nruleset: gurps\ntitle: T\nnodes: [{ name: A, sysop: Ada }]');
  const edits = withShorthandKept(file.data, scenarioShape(rulesOf(RULE_SETS, file.data)), [
    { path: ['nodes', 0, 'sysop', 'hp'], value: 12 },
  ]);
  expect(loadScenario(file.edited(edits).text).scenario.nodes[0].sysop).toMatchObject({
    hp: 12,
    skills: { operation: 14 },
  });
});

test('what shares an anchor does not change, or go, with it', () => {
  const text = 'nodes:\n  - { name: A, sysop: &op { name: Ada } }\n  - { name: B, sysop: *op }\n';
  const names = (edit) => edited(text, edit).data.nodes.map(({ sysop }) => sysop.name);
  expect(names({ path: ['nodes', 0, 'sysop', 'name'], value: 'Bo' })).toEqual(['Bo', 'Ada']);
  expect(names({ path: ['nodes', 1, 'sysop', 'name'], value: 'Bo' })).toEqual(['Ada', 'Bo']);
  expect(names({ path: ['nodes', 0] })).toEqual(['Ada']);
});

describe.each(RULE_SETS)('$name', (rules) => {
  test('every key has a label and help', () => {
    const seen = new Set();
    const unexplained = ({ items, properties = {} }, path) => {
      if (seen.has(properties)) return [];
      seen.add(properties);
      return [
        ...(items ? unexplained(items, path) : []),
        ...Object.entries(properties)
          .filter(([key]) => !['format', 'ruleset', 'position'].includes(key))
          .flatMap(([key, inner]) => [
            ...(inner.title && inner.description ? [] : [`${path}.${key}`]),
            ...unexplained(inner, `${path}.${key}`),
          ]),
      ];
    };
    expect([...unexplained(scenarioShape(rules), 'scenario'), ...unexplained(hackerShape(rules), 'hacker')]).toEqual(
      [],
    );
  });

  test('a blank scenario is sound, and stays so with a new node and a new objective', () => {
    let file = new EditableFile(blankScenario(rules));
    file = file.edited(
      addingToMap(file.data, scenarioShape(rules), 'node', writtenThings(file.data, scenarioShape(rules))[0]),
    );
    file = file.edited([
      { path: ['objectives', 0], value: freshObjective(rules, writtenThings(file.data, scenarioShape(rules))) },
    ]);
    expect(loadScenario(file.text)).toMatchObject({
      scenario: { nodes: [{}, { links: ['gateway'] }], objectives: [{ target: 'node-1' }] },
      warnings: [],
    });
  });

  test("a new hacker's file holds the stock hacker", () => {
    const { stockHacker, sheetSchema } = rules.preparation;
    expect(loadHacker(RULE_SETS, hackerText(rules.id, stockHacker))).toEqual({
      ruleset: rules.id,
      sheet: sheetSchema.parse(stockHacker),
    });
  });
});
