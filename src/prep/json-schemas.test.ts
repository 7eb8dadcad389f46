import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { RULE_SETS } from '../rulesets/index.js';
import { shippedSiteTexts } from '../server/shipped-sites.js';
import { shippedScenarios } from '../server/testing/shipped.js';
import { hackerText } from './editing/network-edits.js';
import { catalogJsonSchema, hackerJsonSchema, scenarioJsonSchema, siteJsonSchema } from './json-schemas.js';

const published = (name) => new URL(`../../schemas/${name}.schema.json`, import.meta.url);

function checker(name) {
  const check = new Ajv({ strictTypes: false }).compile(JSON.parse(readFileSync(published(name), 'utf8')));
  return (text) => (check(parse(text)) ? [] : check.errors.map((one) => `${one.instancePath} ${one.message}`));
}

test.each([
  ['scenario', () => scenarioJsonSchema(RULE_SETS)],
  ['catalog', () => catalogJsonSchema(RULE_SETS)],
  ['site', siteJsonSchema],
  ['hacker', () => hackerJsonSchema(RULE_SETS)],
])('the published %s schema is the one that the readers give', async (name, make) => {
  await expect(`${JSON.stringify(make(), null, 1)}\n`).toMatchFileSnapshot(published(name).pathname);
});

test('an editor finds no fault in a shipped scenario or an archetype', () => {
  const [scenario, hacker] = [checker('scenario'), checker('hacker')];
  for (const { name, text } of shippedScenarios()) expect(scenario(text), name).toEqual([]);
  for (const { id, preparation } of RULE_SETS)
    for (const { sheet } of preparation.archetypes) expect(hacker(hackerText(id, sheet))).toEqual([]);
});

test("an editor points at an unknown key, a number out of range, and another game's key", () => {
  const check = checker('scenario');
  const withNode = (node) => check(`{format: 1, ruleset: savage, title: A, nodes: [{name: B, ${node}}]}`);
  expect(withNode('rating: 2')).toEqual([]);
  expect(withNode('ratng: 2')).toContain('/nodes/0 must NOT have additional properties');
  expect(withNode('rating: 99')[0]).toMatch(/^\/nodes\/0\/rating must be <=/);
  expect(withNode('color: blue')).not.toEqual([]);
});

test('an editor finds no fault in a heist, and points at a fault however deep it lies', () => {
  const check = checker('scenario');
  const heist = readFileSync(new URL('../heist/testing/night-sale.yaml', import.meta.url), 'utf8');
  const withBeat = (beat) => check(heist.replace('beats:\n', `beats:\n  - { name: New, ${beat} }\n`));
  expect(check(heist.replace('impossible', 'very hard'))).toEqual([]);
  expect(withBeat('when: { all: [{ not: { any: [{ round: 3 }] } }] }')).toEqual([]);
  expect(withBeat('when: { all: [{ not: { any: [{ rond: 3 }] } }] }')).toContain(
    '/beats/0/when/all/0/not/any/0 must NOT have additional properties',
  );
  expect(withBeat('then: [{ objective: { any: [{ do: reach, target: Office }] } }]')).toEqual([]);
  expect(withBeat('then: [{ objective: { do: reach } }]')).not.toEqual([]);
  expect(withBeat('then: [{ tell: Hush., alarm: up }]')).not.toEqual([]);
  expect(withBeat('then: [{ set: Side Door }]')).not.toEqual([]);
});

test('an editor finds no fault in a shipped site, and points at an unknown key', () => {
  const check = checker('site');
  for (const [id, text] of Object.entries(shippedSiteTexts())) expect(check(text), id).toEqual([]);
  expect(check('{ format: 1, site: Mill }')).toEqual([]);
  expect(check('{ format: 1, site: Mill, romos: [] }')).toEqual([' must NOT have additional properties']);
});
