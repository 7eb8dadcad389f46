import { expect, test } from 'vitest';
import { savagedUs } from './savaged-us.js';

function read(more) {
  const attributes = ['smarts', 'spirit', 'vigor'].map((name) => ({ name, dieValue: 8, mod: 0 }));
  const file = { name: 'Tam', wildcard: true, rankName: 'Novice', toughnessTotal: 6, toughnessTotalNoArmor: 6 };
  return savagedUs.read({ ...file, attributes, ...more });
}

test.each([
  [0, 'novice'],
  [2, 'veteran'],
  [6, 'legendary'],
])('Rank %i is %s, whatever the setting calls it', (rank, expected) => {
  expect(read({ rank, rankName: 'Street Legend' }).sheet.rank).toBe(expected);
});

test.each([
  ['d12+1+2', 'd12+3'],
  ['d12+1-1', 'd12'],
  ['d8 -1', 'd8-1'],
  ['d6', 'd6'],
])('a skill of %s is %s', (value, trait) => {
  expect(read({ skills: [{ name: 'Hacking', value }] }).sheet.skills.hacking).toBe(trait);
});

test('a skill without a die is untrained, and listed as left out', () => {
  const { sheet, left } = read({ skills: [{ name: 'Research', value: '-' }] });
  expect([sheet.skills.research, left]).toEqual([undefined, ['Skills that have no die: Research.']]);
});

test("the core game's Edges and Hindrances that the rules play come over, and the site's Bennies stand", () => {
  const [edges, hindrances] = [[{ name: 'Combat Reflexes' }, { name: 'Hard to Kill' }], [{ name: 'Bad Luck (major)' }]];
  expect(read({ edges, hindrances, benniesMax: 2 })).toMatchObject({
    sheet: { edges: ['Combat Reflexes', 'Hard to Kill'], hindrances: ['Bad Luck'], bennies: 2 },
    left: [],
  });
});
