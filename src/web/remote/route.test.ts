import { defaultRelayUrls } from 'trystero';
import { expect, test } from 'vitest';
import { readRemoteLink, seatLink } from '../links.js';
import { LONGEST_ROUTE, readRoute, routeText } from './route.js';
import { DEFAULT_SERVERS, faultOf, iceServersOf } from './servers.js';

const key = 'K'.repeat(25);
const routeWith = (changes) => ({ key, servers: { ...DEFAULT_SERVERS, ...changes } });

test('a route names no server that is a default', () => {
  expect(routeText(routeWith({}))).toBe(key);
  expect(routeText(routeWith({ relay: ['wss://relay.example.org'] })).length).toBe(key.length + 40);
});

test.each([
  {},
  { stun: [] },
  { signalling: [], stun: [], relay: ['ws://127.0.0.1:8000'] },
  { signalling: ['wss://a.example/x', 'wss://[::1]:8443'], turn: ['turns:t.example:443?transport=tcp me:1 p/+=*~?'] },
])('a link gives back the servers %j, whatever punctuation follows it', (changes) => {
  const link = readRemoteLink(`${seatLink('secret', routeText(routeWith(changes)))}).`);
  expect(link.secret).toBe('secret');
  expect(readRoute(link.route)).toEqual(routeWith(changes));
});

test.each([
  [{ signalling: ['ws://192.168.1.1'] }, '"ws://192.168.1.1" is not a signalling relay. Write one like wss://'],
  [{ relay: ['ws://localhost.example.org'] }, 'is not a Paydata relay'],
  [{ relay: ['https://relay.example.org'] }, 'is not a Paydata relay'],
  [{ relay: ['wss://me:word@relay.example.org'] }, 'is not a Paydata relay'],
  [{ relay: ['wss://relay.example.org:99999'] }, 'is not a Paydata relay'],
  [{ relay: ['wss://a.example', 'wss://b.example'] }, 'Name at most 1 Paydata relay.'],
  [{ stun: ['wss://a.example'] }, 'is not a STUN server'],
  [{ turn: ['turn:a.example'] }, 'Write one like turn:example.org:3478 USER PASSWORD'],
  [{ signalling: Array(9).fill('wss://a.example') }, 'Name at most 8 signalling relays.'],
  [{ signalling: [] }, 'no player can find you'],
])('%j is refused in the settings and in a link', (changes, why) => {
  expect(faultOf(routeWith(changes).servers)).toContain(why);
  expect(readRoute(routeText(routeWith(changes)))).toBeUndefined();
});

test.each(['', 'short', `${key}.`, `${key}.A`, `${key}.AAAA`, `${key}!`])('"%s" is no route', (text) => {
  expect(readRoute(text)).toBeUndefined();
});

test('a route over the limit is refused', () => {
  expect(readRoute(routeText(routeWith({ relay: [`wss://a.example/${'x'.repeat(LONGEST_ROUTE)}`] })))).toBeUndefined();
});

test('a TURN server is given its user name and password', () => {
  expect(iceServersOf({ stun: ['stun:a.example'], turn: ['turn:b.example me word'] })).toEqual([
    { urls: 'stun:a.example' },
    { urls: 'turn:b.example', username: 'me', credential: 'word' },
  ]);
});

test('Trystero still lists each default signalling relay', () => {
  expect(defaultRelayUrls).toEqual(expect.arrayContaining(DEFAULT_SERVERS.signalling));
});
