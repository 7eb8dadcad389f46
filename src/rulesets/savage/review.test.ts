import { expect, test } from 'vitest';
import { review } from '../../edits/review.js';
import { scenarioFor } from '../testing/rehearsal.js';
import { savage } from './index.js';
import { NEON } from './testing/runs.js';

function problems({ hacker, device, goal, ...fields }) {
  return review(
    savage,
    scenarioFor(savage, {
      nodes: [{ name: 'Lab', devices: [{ name: 'Thing', ...device }] }],
      hackers: [{ ...NEON, ...hacker }],
      objectives: goal ? [{ do: goal, target: 'Thing' }] : [],
      ...fields,
    }),
  );
}

test.each([
  [
    'a misspelt skill',
    { hacker: { skills: { hacking: 'd8', reserch: 'd8' } } },
    'hackers.0.skills.reserch',
    '"research"',
  ],
  ['a misspelt Hacker Edge', { hacker: { edges: ['Luck', 'Haker'] } }, 'hackers.0.edges.1', '"Hacker"'],
  ['a misspelt core Edge', { hacker: { edges: ['Nerves of Steal'] } }, 'hackers.0.edges.0', '"Nerves of Steel"'],
  ['Bennies that leave out Luck', { hacker: { edges: ['Luck'], bennies: 3 } }, 'hackers.0.bennies', '4 Bennies'],
  ['a hacker with no Hacking', { hacker: { skills: {} } }, 'hackers.0.skills', 'd4−2'],
  ['plugs that fit no network', { nodes: [{ name: 'Lab', entry: 'wireless' }] }, 'hackers.0.plugs', 'fit no network'],
  ['an Unplugged hacker', { hacker: { hindrances: ['Unplugged (Major)'] } }, 'hackers.0.hindrances', 'no plugs'],
  [
    'an overlay that no ping reaches',
    { nodes: [{ name: 'Lab', entry: 'cabled', overlay: 'A koi.' }] },
    'nodes.0.overlay',
    'no ping',
  ],
  ['a jockey on a door', { device: { kind: 'door', jockey: 'Ace' } }, 'nodes.0.devices.0.jockey', 'drone or vehicle'],
  ['a Firewall on a door', { device: { kind: 'door', firewall: 6 } }, 'nodes.0.devices.0.firewall', 'drone or vehicle'],
  [
    'an objective that no way leads to',
    { nodes: [{ name: 'Lab' }, { name: 'Vault', entry: 'none' }], objectives: [{ do: 'breach', target: 'Vault' }] },
    'objectives.0',
    'no way leads',
  ],
  ['a door to take over', { device: { kind: 'door' }, goal: 'add-to-vci' }, 'objectives.0', 'only drones and vehicles'],
  ['a takeover with no VCI', { device: { kind: 'vehicle' }, goal: 'add-to-vci' }, 'objectives.0', 'needs a VCI'],
  ['a drone to fly with no VCI', { device: { kind: 'drone' }, goal: 'operate' }, 'objectives.0', 'needs a VCI'],
  ['a device that nobody can operate', { device: { kind: 'turret' }, goal: 'operate' }, 'objectives.0', 'Shooting'],
])('a warning, and no error, is given for %s', (_, setting, path, words) => {
  expect(problems(setting).map((problem) => ({ ...problem, path: problem.path.join('.') }))).toEqual([
    { severity: 'warning', path, message: expect.stringContaining(words) },
  ]);
});

test('the stock hacker gets no warning', () => {
  expect(problems({ hackers: [], goal: 'operate' })).toEqual([]);
});

test("the game's other skills and Edges are not taken for slips", () => {
  const others = `academics athletics battle common-knowledge faith fighting focus gambling healing intimidation language
    occult performance persuasion psionics repair riding spellcasting stealth survival taunt thievery weird-science`;
  const skills = Object.fromEntries(others.split(/\s+/).map((skill) => [skill, 'd6']));
  expect(problems({ hacker: { skills: { ...skills, hacking: 'd8' }, edges: ['hacker', 'Healer'] } })).toEqual([]);
});

test('one able hacker is enough for an objective', () => {
  const hackers = [NEON, { ...NEON, name: 'Zed', vci: true, skills: { hacking: 'd8', piloting: 'd6' } }];
  expect(problems({ hackers, device: { kind: 'drone' }, goal: 'operate' })).toEqual([]);
});

test('the VCI and the skill have to be on the same hacker', () => {
  const hackers = [
    { ...NEON, vci: true },
    { ...NEON, name: 'Zed', skills: { hacking: 'd8', piloting: 'd6' } },
  ];
  expect(problems({ hackers, device: { kind: 'drone' }, goal: 'operate' })).toMatchObject([
    { path: ['objectives', 0] },
  ]);
});
