import { expect, test } from 'vitest';
import { load } from '../heist/testing/job.js';
import { LIMITS } from '../model/limits.js';

const vault = { name: 'Vault', from: ['Street'], barredBy: 'Grille', difficulty: 'impossible' };
const places = [{ name: 'Street' }, vault];
const tap = (at) => ({ name: 'Tap', at, success: [{ entry: 'Ledger' }] });
const beat = (when, ...then) => ({ beats: [{ name: 'Beat', when, then }] });

test.each([
  [{ crew: [{ name: 'Rook', at: 'Stret' }] }, 'no place is called "stret"; did you mean "Street"?'],
  [{ crew: [{ name: 'Ada' }] }, '"Ada" is also the name of a hacker'],
  [{ crew: [{ name: 'Rook', skills: { sneak: 'd7' } }] }, '"sneak" cannot be "d7"'],
  [{ places: [{ name: 'Street', barredBy: 'Rota' }] }, 'no device is called "rota"'],
  [{ places: [{ name: 'Street', from: ['Street'] }] }, 'is entered from itself'],
  [{ tasks: [{ name: 'Tap', skill: 'tinkr' }] }, 'no skill is called "tinkr"; did you mean "tinker"?'],
  [{ tasks: [{ name: 'Tap', by: 'hacker', at: 'Hall' }] }, 'no node is called "hall"'],
  [beat({ any: [{ not: { done: 'Tap' } }] }), 'no task is called "tap"'],
  [beat({ device: 'Door' }), '"is" is missing'],
  [beat({}), '"when" asks for nothing'],
  [beat(undefined, { tell: 'Hi', to: 'Rock' }), 'no listener is called "rock"; did you mean "rook"?'],
  [beat(undefined, { tick: 'Fuse' }), 'no clock is called "fuse"'],
  [beat(undefined, { tell: 'Hi', alarm: 'up' }), 'is a second effect beside "tell"'],
  [beat(undefined, { tell: 'Hi', by: 2 }), '"by" does not go with "tell"'],
  [beat(undefined, { set: 'Door' }), '"to" is missing'],
  [beat(undefined, { link: ['Front'] }), 'needs two nodes'],
  [beat(undefined, { modifier: { label: 'Key', value: 1, actions: ['brech'] } }), 'did you mean "breach"?'],
  [{ objectives: [{ any: [{ do: 'reach', target: 'Front' }] }] }, '"reach" needs a place, and none is called "front"'],
  [{ objectives: [{ target: 'Front' }] }, '"do" is missing'],
])('%j is refused at its line: %s', (fields, message) => {
  expect(() => load(fields)).toThrow(message);
  expect(() => load(fields)).toThrow(/^job:[1-9]\d+:\d+: /);
});

test.each(['crew', 'places', 'tasks', 'clocks', 'beats'])('%s has a limit', (key) => {
  const many = Array.from({ length: LIMITS[key] + 1 }, (_, place) => ({ name: `Thing ${place}` }));
  expect(() => load({ [key]: many })).toThrow(`"${key}" has more than ${LIMITS[key]} entries`);
});

test('a place may have the name of a node, and a beat that of a clock', () => {
  expect(load({ places: [{ name: 'Front' }], clocks: [{ name: 'Beat' }], ...beat() }).warnings).toEqual([]);
});

test('what an effect can open counts as within reach', () => {
  const objectives = [{ do: 'download', target: 'Books' }];
  expect(load({ places, tasks: [tap('Street')], objectives }).warnings).toEqual([]);
});

test('a key that is locked behind its own door opens nothing', () => {
  const objectives = [
    {
      any: [
        { do: 'download', target: 'Books' },
        { do: 'finish', target: 'Tap' },
      ],
    },
  ];
  expect(load({ places, tasks: [tap('Vault')], objectives }).warnings).toEqual([
    expect.stringContaining('nothing can reach the place "Vault"; nobody can open what bars it'),
    expect.stringContaining('nobody can do the task "Tap"'),
    expect.stringContaining('nobody can do this objective: no way leads to its network'),
    expect.stringContaining('nobody can do this objective: nothing can reach its task'),
  ]);
});

test.each([
  [{ places: [{ name: 'Street' }, { name: 'Moon' }] }, 'nothing can reach the place "Moon"'],
  [{ clocks: [{ name: 'Fuse' }], tasks: [{ name: 'Duck', needs: { full: 'Fuse' } }] }, 'what it needs can never hold'],
  [beat({ not: { device: 'Door', is: 'opened' } }), 'nothing makes Door "opened"; did you mean "open"'],
  [beat(undefined, { tell: 'Hi', to: 'self' }), 'nobody does a beat'],
  [{ crew: [], objectives: [{ do: 'reach', target: 'Hall' }] }, 'takes a crew, and none is written'],
  [
    {
      beats: [
        { name: 'On', when: { alarm: false }, then: [{ alarm: 'up' }], repeat: true },
        { name: 'Off', when: { alarm: true }, then: [{ alarm: 'down' }], repeat: true },
      ],
    },
    '"On" and "Off" are a ring of beats',
  ],
])('%j gets a warning at its line: %s', (fields, message) => {
  expect(load(fields).warnings).toEqual([
    expect.stringMatching(new RegExp(`^job:[1-9]\\d+:\\d+: warning: .*${message}`)),
  ]);
});
