import { expect, test } from 'vitest';
import { reachable } from '../model/network.js';
import { warning } from '../model/problems.js';
import { toy, toyScenario } from '../run/testing/toy.js';
import { review } from './review.js';

function problems(fields, rules = toy) {
  const scenario = toy.scenarioSchema.parse({ ...toyScenario(), objectives: [], ...fields });
  return review(rules, scenario).map(({ path, message }) => `${path.join('.')}: ${message}`);
}

test('two things cannot share a name, unless one has an id of its own', () => {
  expect(problems({ nodes: [{ name: 'Lab', files: [{ name: 'LAB' }] }] })).toEqual([
    'nodes.0.files.0.name: "LAB" is also the name of a node; rename one, or give it an "id" of its own',
  ]);
  expect(problems({ nodes: [{ name: 'Lab', files: [{ name: 'LAB', id: 'notes' }] }] })).toEqual([]);
});

test('a link must lead to another node', () => {
  expect(problems({ nodes: [{ name: 'Lab', links: ['Lab', 'Valt'] }, { name: 'Vault' }] })).toEqual([
    'nodes.0.links.0: "Lab" links to itself; remove this link',
    'nodes.0.links.1: no node is called "valt"; did you mean "Vault"?',
  ]);
});

test("an objective's target must be of a kind that its goal takes", () => {
  expect(problems({ objectives: [{ do: 'copy', target: 'Vault' }] })).toEqual([
    'objectives.0.target: "copy" needs a file, and none is called "vault"; use Rota',
  ]);
});

test('a standing modifier must name a roll that exists', () => {
  expect(problems({ hackers: [{ name: 'Ada', modifiers: [{ label: 'Deck', value: 1, actions: 'crak' }] }] })).toEqual([
    'hackers.0.modifiers.0.actions.0: no roll is called "crak"; did you mean "crack"?',
  ]);
});

test('the rule set looks only once every name resolves', () => {
  const fussy = { ...toy, review: () => [warning(['title'], 'too dull')] };
  expect(problems({}, fussy)).toEqual(['title: too dull']);
  expect(problems({ nodes: [{ name: 'Lab', links: 'Lab' }] }, fussy)).not.toContain('title: too dull');
});

test('links run both ways, whichever end names the other', () => {
  const { nodes } = toyScenario({ gate: { links: [] } });
  expect([...reachable(nodes, [nodes[2]])].map(({ name }) => name)).toEqual(['Vault', 'Hall']);
});
