import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { ledgerSchema } from '../campaign/ledger.js';
import { stateFields } from '../model/state.js';
import { RULE_SETS } from '../rulesets/index.js';
import { wait } from '../rulesets/testing/campaigns.js';
import { play, STYLES } from '../rulesets/testing/random-play.js';
import { randomScenarios, shippedScenarios } from '../rulesets/testing/scenarios.js';
import { applyCommand } from '../table/commands.js';
import { Table } from '../table/table.js';
import { entrySchema, headSchema } from './schemas.js';
import { stateVersionOf } from './upgrade.js';

/** One line for each key, with its type. A `?` marks a key that may be absent. */
function keysOf(name, schema, io = 'output') {
  const json = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  const followed = new Set();
  const walk = (node, path) => {
    // A part that holds itself, as a condition does, is listed where it is first met.
    if (node.$ref && followed.has(node.$ref)) return [`${path}: as before`];
    if (node.$ref) {
      followed.add(node.$ref);
      return walk(json.$defs[node.$ref.split('/').at(-1)], path);
    }
    const variants = node.anyOf ?? node.oneOf;
    if (variants) return variants.flatMap((variant) => walk(variant, path));
    if (node.type === 'array') return walk(node.items ?? {}, `${path}[]`);
    if (node.properties)
      return Object.entries(node.properties).flatMap(([key, part]) =>
        walk(part, `${path}.${key}${node.required?.includes(key) ? '' : '?'}`),
      );
    if (node.additionalProperties) return walk(node.additionalProperties, `${path}.*`);
    const type = node.enum?.toSorted().join(' | ') ?? node.const ?? node.type ?? 'any';
    return [`${path}: ${type}${'default' in node ? ` = ${JSON.stringify(node.default)}` : ''}`];
  };
  return walk(json, name);
}

/** Reading a scenario adds keys that no file has. */
function filledKeys(value, path) {
  if (Array.isArray(value)) return value.flatMap((item) => filledKeys(item, `${path}[]`));
  if (typeof value !== 'object' || value === null) return value === undefined ? [] : [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, part]) => filledKeys(part, `${path}.${key}`));
}

function gameKeys(rules) {
  const nodes = [{ name: 'Node', files: [{ name: 'File' }], devices: [{ name: 'Device' }] }];
  const stock = rules.scenarioSchema.parse({ format: 1, ruleset: rules.id, title: 'Job', nodes });
  return [
    ...keysOf('state', rules.stateSchema),
    ...keysOf('file', rules.scenarioSchema, 'input'),
    ...filledKeys(stock, 'scenario'),
  ];
}

const EVERY_GAME = RULE_SETS.filter(({ heist }) => heist).map(gameKeys);
const ENGINE = [
  ...keysOf('head', headSchema),
  ...keysOf('entry', entrySchema),
  ...keysOf('ledger', ledgerSchema({ scenarioSchema: z.unknown(), stateSchema: z.unknown() })),
  ...keysOf('state', z.object(stateFields)),
  ...EVERY_GAME[0].filter((key) => !key.startsWith('state') && EVERY_GAME.every((keys) => keys.includes(key))),
];

/** A new version's list is written once. No flag rewrites one, so the only way past is a new version. */
async function expectListed(name, keys) {
  const file = `shapes/${name}.txt`;
  const text = `${[...new Set(keys)].sort().join('\n')}\n`;
  const url = new URL(file, import.meta.url);
  if (!existsSync(url)) return expect(text).toMatchFileSnapshot(file);
  const advice = 'What is stored has changed. Add a migration: see "Stored state" in docs/architecture.md';
  expect(text, advice).toBe(readFileSync(url, 'utf8'));
}

test('the keys that all games store change only with a new version of the engine', async () => {
  await expectListed(`engine-${stateVersionOf(RULE_SETS[0]).engine}`, ENGINE);
});

describe.each(RULE_SETS)('$id', (rules) => {
  test('its own stored keys change only with a new version', async () => {
    const own = gameKeys(rules).filter((key) => !ENGINE.includes(key));
    await expectListed(`${rules.id}-${stateVersionOf(rules).game}`, own);
  });

  test('play, proposals and downtime store no key that the schemas lack', () => {
    for (const source of [...shippedScenarios(rules), ...randomScenarios(rules, 4)]) {
      const { end } = play(rules, source, STYLES[1]);
      const [{ id: hacker, ...sheet }] = end.scenario.hackers;
      const proposed = applyCommand(end, { type: 'propose', hacker, sheet });
      for (const run of [proposed, wait(applyCommand(proposed, { type: 'accept', hacker, sheet }), '1 week')]) {
        const { head, added } = JSON.parse(JSON.stringify(new Table(run).opening));
        expect(headSchema.parse(head), source.name).toEqual(head);
        expect(z.array(entrySchema).parse(added), source.name).toEqual(added);
        const { ledger } = run.history;
        if (ledger) expect(ledgerSchema(rules).parse(ledger), source.name).toEqual(ledger);
      }
    }
  });
});
