import { expect, test } from 'vitest';
import { review } from '../../edits/review.js';
import { shadowrun } from './index.js';
import { DECK, fields, LAB } from './testing/runs.js';

function problems(setting) {
  const scenario = shadowrun.scenarioSchema.parse({
    format: 1,
    ruleset: 'shadowrun',
    title: 'Test',
    ...fields(setting),
  });
  return review(shadowrun, scenario).map(({ severity, path, message }) => ({
    severity,
    path: path.join('.'),
    message,
  }));
}

const deck = (changes) => ({ hacker: { deck: { ...DECK, ...changes } } });
const programs = Array(2).fill({ kind: 'armor', rating: 2 });

test.each([
  ['a network with no way in', { host: { entry: false } }, 'nodes', 'entry: true'],
  [
    'a file in no known store',
    { host: { files: [{ name: 'Plans', in: 'Door' }] } },
    'nodes.0.files.0.in',
    'no datastore',
  ],
  ['an upload to a door', { objectives: [{ do: 'upload', target: 'Door' }] }, 'objectives.0.target', 'no datastore'],
  [
    'the same among several ways',
    { objectives: [{ any: [{ do: 'upload', target: 'Feed' }] }] },
    'objectives.0.any.0.target',
    'no datastore',
  ],
  ['a decker with no Decking', { hacker: { skills: {} } }, 'hackers.0.skills', 'no Decking'],
  ['two programs of one name on a deck', { hacker: { programs } }, 'hackers.0.programs.1.name', 'two programs'],
  ['the same on an Agent', { hacker: { agent: { programs } } }, 'hackers.0.agent.programs.1.name', 'two programs'],
  ['the same on IC', { host: { ic: [{ programs }] } }, 'nodes.0.ic.0.programs.1.name', 'two programs'],
  [
    'the same on IC to come',
    { host: { steps: [{ at: 1, ic: [{ programs }] }] } },
    'nodes.0.steps.0.ic.0.programs.1.name',
    'two programs',
  ],
])('refuses %s', (_, setting, path, words) => {
  expect(problems(setting).filter(({ severity }) => severity === 'error')).toEqual([
    { severity: 'error', path, message: expect.stringContaining(words) },
  ]);
});

test.each([
  ['a persona rating over the MPCP', deck({ masking: 7, bod: 2 }), 'hackers.0.deck.masking', 'exceeds the MPCP'],
  ['persona ratings over three times the MPCP', deck({ bod: 4 }), 'hackers.0.deck', '3 × MPCP'],
  [
    'a program over the MPCP',
    { hacker: { programs: [{ kind: 'armor', rating: 7 }] } },
    'hackers.0.programs.0.rating',
    'exceeds the MPCP',
  ],
  [
    'Response Increase over a quarter of the MPCP',
    deck({ responseIncrease: 2 }),
    'hackers.0.deck.responseIncrease',
    'here 1',
  ],
  ['Response Increase over 3', deck({ mpcp: 16, responseIncrease: 4 }), 'hackers.0.deck.responseIncrease', 'here 3'],
  ['more loaded than fits', deck({ memory: 107 }), 'hackers.0.programs', '108 Mp'],
  ['an Agent with no hardware', { hacker: { agent: { hardware: false } } }, 'hackers.0.agent.hardware', 'hardware'],
  [
    'Enhanced Reality with no transmitter',
    { hacker: { reality: 'er', transmitter: false } },
    'hackers.0.transmitter',
    'transmitter',
  ],
  [
    'a wireless link with no transmitter',
    { host: { wireless: true }, hacker: { link: 'wireless', transmitter: false } },
    'hackers.0.transmitter',
    'transmitter',
  ],
  [
    'a decker who can reach no host',
    { hacker: { link: 'wireless' }, objectives: [] },
    'hackers.0.link',
    'reach no host',
  ],
  [
    'a hub beyond the range',
    { host: { wireless: true, distance: 101 }, hacker: { link: 'wireless' }, objectives: [] },
    'hackers.0.link',
    'reach no host',
  ],
  ['a broadcast with no hub', { host: { broadcast: 'Hello.' } }, 'nodes.0.broadcast', 'wire-only'],
  ['trodes with no DNI', { hacker: { dni: false, trodes: true } }, 'hackers.0.trodes', 'no half DNI'],
  [
    "more loaded than fits in an Agent's memory",
    { hacker: { agent: { memory: 11, programs: [programs[0]] } } },
    'hackers.0.agent.programs',
    'do not fit',
  ],
  ['credentials for no known host', { hacker: { credentials: ['Lob'] } }, 'hackers.0.credentials.0', 'Lab'],
  ['more IC than slots', { host: { ic: Array(4).fill('attack') } }, 'nodes.0.ic', 'hardware slot'],
  [
    'an objective that no way leads to',
    { nodes: [{ name: 'Porch' }, { ...LAB, entry: false }] },
    'objectives.0',
    'no way leads',
  ],
])('warns of %s', (_, setting, path, words) => {
  expect(problems(setting)).toEqual([{ severity: 'warning', path, message: expect.stringContaining(words) }]);
});

test.each([
  ['a deck at every limit', deck({ memory: 108, responseIncrease: 1 })],
  ['the stock decker', { hackers: [] }],
  ['someone with credentials and no Decking', { hacker: { skills: { computer: 4 }, credentials: ['Lab'] } }],
  ...['sparrow', 'magpie', 'kestrel', 'raven', 'condor'].map((model) => [
    `a stock ${model}`,
    { hacker: { deck: model, programs: [] } },
  ]),
])('accepts %s', (_, setting) => {
  expect(problems(setting)).toEqual([]);
});

test('a host has three subsystems and a decker three skills, and no others', () => {
  expect(() => problems({ host: { subsystems: { index: 4 } } })).toThrow('index');
  expect(() => problems({ hacker: { skills: { decking: 4, electronics: 4 } } })).toThrow('electronics');
});
