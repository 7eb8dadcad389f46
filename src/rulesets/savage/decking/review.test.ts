import { expect, test } from 'vitest';
import { review } from '../../../edits/review.js';
import { savage } from '../index.js';
import { fight, withEdges } from './testing/fights.js';

const THREE = ['bolt', 'stun', 'blind'];

function problems(hacker) {
  const { scenario } = fight({ hacker: { rank: 'novice', programs: THREE, ...hacker } });
  return review(savage, scenario).filter(({ path }) => path[0] === 'hackers');
}

function warningOf(words) {
  return [expect.objectContaining({ severity: 'warning', message: expect.stringContaining(words) })];
}

test('a Novice with Hacking d6, Science d4, wireless plugs and three programs is a Combat Decker', () => {
  expect(problems({ skills: { hacking: 'd6', science: 'd4' } })).toEqual([]);
});

test.each([
  ['programs without the Edge', { edges: [] }, 'programs take the Edge'],
  ['Hacking d4', { skills: { hacking: 'd4', science: 'd4' } }, 'Hacking d6'],
  ['no Science', { skills: { hacking: 'd6' } }, 'Science d4'],
  ['only cabled plugs', { plugs: 'cabled' }, 'wireless plugs'],
  ['a fourth program', { programs: [...THREE, 'fear'] }, 'has room for 3'],
  ['a program above her Rank', { programs: ['malware'] }, 'Malware takes Seasoned Rank'],
])('a sheet with %s gets a warning', (_, hacker, words) => {
  expect(problems(hacker)).toEqual(warningOf(words));
});

test('New Powers makes room for two more programs', () => {
  const knowing = (...more) => problems({ ...withEdges('New Powers').hacker, programs: [...THREE, ...more] });
  expect(knowing('fear', 'burst')).toEqual([]);
  expect(knowing('fear', 'burst', 'sound')).toEqual(warningOf('has room for 5'));
});

test.each([
  'Artificer',
  'Arcane Background (Magic)',
  'Extra Effort',
  'Gadgeteer',
  'Holy/Unholy Warrior',
  'Holy Warrior',
  'Mentalist',
  'Wizard',
])('%s is disallowed, with a warning', (edge) => {
  expect(problems(withEdges(edge).hacker)).toEqual(warningOf(`does not allow the Edge "${edge}"`));
});

test('the allowed Edges get no warning', () => {
  const edges = ['Arcane Resistance', 'Channeling', 'Concentration', 'Power Surge', 'Rapid Recharge', 'Soul Drain'];
  const able = {
    rank: 'seasoned',
    attributes: { smarts: 'd8', spirit: 'd4' },
    skills: { hacking: 'd10', science: 'd4' },
  };
  expect(problems({ ...withEdges(...edges).hacker, ...able })).toEqual([]);
});

test.each([
  ['Arcane Resistance', 'Smarts d8'],
  ['Rapid Recharge', 'Seasoned Rank'],
  ['Soul Drain', 'Seasoned Rank and Hacking d10'],
])('%s takes %s, however high her Spirit', (edge, needs) => {
  expect(problems({ ...withEdges(edge).hacker, attributes: { spirit: 'd12' } })).toEqual(warningOf(`takes ${needs};`));
});

test.each([
  ['no Hacking', { programs: ['stun'], traits: {} }, 'with "hacking" under "traits"'],
  ['a program that takes judgment', { programs: ['divination'] }, 'never runs Divination by itself'],
])('a foe that casts with %s gets a warning', (_, drone, words) => {
  const { scenario } = fight({ drone });
  expect(review(savage, scenario).filter(({ path }) => path[0] === 'targets')).toEqual(warningOf(words));
});

test('a target whose device does not exist is an error', () => {
  expect(() => fight({ drone: { device: 'Link' } })).toThrow('no device is called "link"');
});
