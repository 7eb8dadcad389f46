import { expect, test } from 'vitest';
import { review } from '../../edits/review.js';
import { scenarioFor } from '../testing/rehearsal.js';
import { starwars } from './index.js';
import { fields, NETWORK, networkWith } from './testing/runs.js';

function problems(setting) {
  const scenario = starwars.scenarioSchema.parse({ format: 1, ruleset: 'starwars', title: 'Test', ...fields(setting) });
  return review(starwars, scenario).map(({ severity, path, message }) => ({ severity, path: path.join('.'), message }));
}

const problem = (severity, path, words) => [{ severity, path, message: expect.stringContaining(words) }];
const LIST = { objectives: [{ do: 'acquire', target: 'List' }] };

test('a network and slicer within the rules draw no comment', () => {
  expect(problems({ ...LIST, hacker: { intellect: 7, computers: 6, uplink: true } })).toEqual([]);
});

test('refuses a slicer without a terminal', () => {
  expect(problems({ at: 'Tiller' })).toEqual(problem('error', 'hackers.0.terminal', 'slicing needs a terminal'));
});

test.each([0, 6])('refuses a terminal of level %i', (level) => {
  expect(() => scenarioFor(starwars, fields({ nodes: networkWith('Vault', { level }) }))).toThrow(/level/);
});

test('refuses an objective whose target does not exist', () => {
  expect(problems({ objectives: [{ do: 'decrypt', target: 'Nothing' }] })).toMatchObject([{ severity: 'error' }]);
});

test.each([
  ['Intellect above 7', { hacker: { intellect: 8 } }, 'hackers.0.intellect', 'no higher than 7'],
  ['Computers above 6', { hacker: { computers: 7 } }, 'hackers.0.computers', 'no higher than 6'],
  [
    'a Decrypt of what is not encrypted',
    { objectives: [{ do: 'decrypt', target: 'Plans' }] },
    'objectives.0',
    'nothing to decrypt',
  ],
  ['a level 5 objective with no uplink', LIST, 'objectives.0', 'direct uplink'],
  [
    'an objective that no bridge reaches',
    { nodes: [NETWORK[0], NETWORK[2]] },
    'objectives.0',
    'twice its starting level',
  ],
])('warns of %s', (_, setting, path, words) => {
  expect(problems(setting)).toEqual(problem('warning', path, words));
});

test.each([
  [{ system: 'lights' }, 2],
  [{ system: 'temperature' }, 2],
  [{ system: 'public-entrance' }, 2],
  [{ kind: 'door' }, 2],
  [{ system: 'fire-suppression' }, 3],
  [{ system: 'level-2-entrance' }, 3],
  [{ system: 'level-3-entrance' }, 4],
  [{ system: 'security-forces' }, 4],
  [{ system: 'security-drones' }, 4],
  [{ kind: 'drone' }, 4],
  [{ kind: 'turret' }, 4],
  [{ system: 'secure-entrance' }, 5],
  [{ system: 'secure-server' }, 5],
])('a device with %o belongs on a terminal of level %i or more', (device, least) => {
  const on = (level) =>
    problems({ nodes: [{ name: 'Till', level, files: [{ name: 'Plans' }], devices: [{ name: 'Thing', ...device }] }] });
  expect(on(least - 1)).toEqual(problem('warning', 'nodes.0.devices.0', `level ${least} or more`));
  expect([on(least), on(5)]).toEqual([[], []]);
});
