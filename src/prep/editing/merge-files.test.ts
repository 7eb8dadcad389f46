import { expect, test } from 'vitest';
import { rulesOf } from '../../kit/rule-sets.js';
import { scenarioShape } from '../../kit/shapes.js';
import { RULE_SETS } from '../../rulesets/index.js';
import { EditableFile } from '../editable-file.js';
import { mergeFiles } from './merge-files.js';
import { editedWithReferences } from './reference-edits.js';

const base = new EditableFile(`# For Friday.
title: Shop
nodes:
  - { name: Lobby, rating: 1, links: [Office] }
  - { name: Office, rating: 2 }
  - { name: Vault, rating: 3 }
`);

const shape = scenarioShape(rulesOf(RULE_SETS, { ruleset: 'savage' }));
const set = (value, ...path) => ({ path, value });
const remove = (...path) => ({ path });
const versions = (mine, theirs) => ({
  base,
  mine: editedWithReferences(base, shape, mine),
  theirs: editedWithReferences(base, shape, theirs),
});
const ratings = (file) => file.data.nodes.map(({ name, rating }) => `${name} ${rating}`).join(', ');

test('changes to different fields are both kept, with the comments', () => {
  const { text } = mergeFiles(versions([set('Store', 'title')], [set(4, 'nodes', 1, 'rating')]));
  expect(text).toMatch(/^# For Friday.\ntitle: Store\n.*Office, rating: 4/s);
});

test.each([
  ['a removal before it', remove('nodes', 0), 'Office 2, Vault 5'],
  ['a new name', set('Safe', 'nodes', 2, 'name'), 'Lobby 1, Office 2, Safe 5'],
  ['an addition', set({ name: 'Roof', rating: 4 }, 'nodes', 3), 'Lobby 1, Office 2, Vault 5, Roof 4'],
])('a change stays with its node through %s, whichever side made which', (_, other, expected) => {
  const change = set(5, 'nodes', 2, 'rating');
  expect(ratings(mergeFiles(versions([change], [other])))).toBe(expected);
  expect(ratings(mergeFiles(versions([other], [change])))).toBe(expected);
});

test('what both add to a list is all kept, and the same addition counts once', () => {
  const link = (name) => [set([name], 'nodes', 1, 'links')];
  expect(mergeFiles(versions(link('Vault'), link('Lobby'))).data.nodes[1].links).toEqual(['Lobby', 'Vault']);
  expect(mergeFiles(versions(link('Vault'), link('Vault'))).data.nodes[1].links).toEqual(['Vault']);
});

test('two values for one field need a winner, who wins only that field and what follows from it', () => {
  const both = versions(
    [set('Study', 'nodes', 1, 'name'), set('Store', 'title')],
    [set('Den', 'nodes', 1, 'name'), set(4, 'nodes', 2, 'rating')],
  );
  const withName = (name) => ({ title: 'Store', nodes: [{ links: [name] }, { name }, { rating: '4' }] });
  expect(mergeFiles(both)).toBeUndefined();
  expect(mergeFiles(both, 'mine').data).toMatchObject(withName('Study'));
  expect(mergeFiles(both, 'theirs').data).toMatchObject(withName('Den'));
});

test('a change to a node that the other side removed is a clash, even with a new node in its place', () => {
  const change = [set(5, 'nodes', 2, 'rating')];
  const swap = [remove('nodes', 2), set({ name: 'Roof', rating: 4 }, 'nodes', 2)];
  expect(mergeFiles(versions(change, swap))).toBeUndefined();
  expect(mergeFiles(versions(swap, change))).toBeUndefined();
  expect(ratings(mergeFiles(versions(change, swap), 'mine'))).toBe('Lobby 1, Office 2, Roof 4, Vault 5');
  expect(ratings(mergeFiles(versions(swap, change), 'mine'))).toBe('Lobby 1, Office 2, Roof 4');
});

const typed = (from, to) => new EditableFile(base.text.replace(from, to));

test("a comment that one side typed is kept with the other's values, and comments on both sides need a winner", () => {
  const mine = typed('title: Shop', 'title: Shop # Mine.');
  const merged = mergeFiles({ base, mine, theirs: typed('rating: 3', 'rating: 4') });
  expect(merged.text).toContain('# Mine.');
  expect(ratings(merged)).toBe('Lobby 1, Office 2, Vault 4');
  const both = { base, mine, theirs: typed('3 }', '4 } # Theirs.') };
  expect(mergeFiles(both)).toBeUndefined();
  expect(mergeFiles(both, 'mine').text).toBe(merged.text);
  expect(mergeFiles(both, 'theirs').text).toBe(both.theirs.text);
});

test('broken YAML cannot be merged, so the winner keeps their whole text', () => {
  const files = { base, mine: typed('Shop', '['), theirs: typed('Shop', 'Store') };
  expect(mergeFiles(files)).toBeUndefined();
  expect(mergeFiles(files, 'mine')).toBe(files.mine);
  expect(mergeFiles(files, 'theirs')).toBe(files.theirs);
});
