import { expect, test } from 'vitest';
import { RULE_SETS } from '../rulesets/index.js';
import { cardOf } from './library-card.js';
import { isMendable } from './mending.js';

const card = (text) => cardOf(RULE_SETS, text, 'own.yaml', () => undefined);
const HEAD = 'format: 1\nruleset: savage\n';

test.each([
  [`${HEAD}title: Shop\nnodes: [`, 'scenario', 'savage'],
  [`${HEAD}title: Shop\nnodes: 3`, 'scenario', 'savage'],
  [`${HEAD}title: Shop\nnodes: *none`, 'scenario', 'savage'],
  ['{ "format": 1, "ruleset": "savage", "title": "Shop", "nodes": [ }', 'scenario', 'savage'],
  ['format: 1\nruleset: savge\ntitle: Shop', 'scenario', ''],
  ['title: Shop', 'scenario', ''],
  [`${HEAD}name: Shop # Mine.\nskills:\n\thacking: d8`, 'hacker', 'savage'],
  [`${HEAD}name: Shop\ncatalog: {`, 'catalog', 'savage'],
])('a file with errors is kept to be mended, under its own kind, title and game: %j', (text, kind, id) => {
  expect(isMendable(text)).toBe(true);
  expect(card(text)).toMatchObject({ kind, title: 'Shop', ruleset: { id } });
  expect(card(text).errors).toBeGreaterThan(0);
});

test.each([
  ['1 MB', `${HEAD}title: ${'x'.repeat(1e6)}`],
  ['64 levels', `${HEAD}title: ${'['.repeat(70)}${']'.repeat(70)}`],
  ['format 2 is newer', 'format: 2\ntitle: Shop'],
])('a refusal stays one: %s', (reason, text) => {
  expect(isMendable(text)).toBe(false);
  expect(() => card(text)).toThrow(reason);
});

test.each(['', 'Dear diary.', 'services:\n  web: {}', '{ "name": "Pip" }', 't\0i\0t\0l\0e\0'])(
  "what is not one of Paydata's files is not offered for mending: %j",
  (text) => expect(isMendable(text)).toBe(false),
);
