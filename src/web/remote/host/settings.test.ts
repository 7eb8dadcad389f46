import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS, faultOfSettings, serversOf } from './settings.js';

const relay = ['wss://relay.example.org'];
const turn = ['turn:example.org me word'];

test.each([{ onlyRelay: true }, { signalling: [] }])(
  'with %j, the relay is the only server that is named',
  (changes) => {
    const servers = serversOf({ ...DEFAULT_SETTINGS, relay, turn, ...changes });
    expect(servers).toEqual({ signalling: [], stun: [], turn: [], relay });
  },
);

test.each([
  [{}, undefined],
  [{ onlyRelay: true }, 'To use only your relay, give its address.'],
  [{ turn: [`${turn[0]}${'d'.repeat(500)}`] }, 'These servers would make the links too long to scan. Name fewer.'],
])('settings are checked as a whole (%#)', (changes, fault) => {
  expect(faultOfSettings({ ...DEFAULT_SETTINGS, ...changes })).toBe(fault);
});
