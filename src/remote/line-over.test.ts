import { range } from 'es-toolkit';
import { expect, test, vi } from 'vitest';
import { TOO_LONG } from '../table/protocol.js';
import { lineOver } from './line-over.js';
import { pipePair } from './pipe.js';
import { pass, recordedEvents, useFakeTime } from './testing/pipes.js';
import { LONGEST_TO_HOST, PING_MS, PROTOCOL } from './wire.js';

useFakeTime();

const CONNECTED = ['connected', undefined];
const QUIET = ['disconnected', expect.stringContaining('asleep, reloading or closed')];
const RANGE = { from: 0, to: 1 };

/** A line to a host that greets and answers pings while it is awake, and otherwise says what the test tells it to. */
async function scripted(settings = {}) {
  const host = { isAwake: true, protocol: PROTOCOL, release: '1.0.0', heard: [], dials: [], ...settings };
  host.say = (message) => host.pipe.send(JSON.stringify(message));
  async function answer(pipe) {
    for (let text = await pipe.receive(); text; text = await pipe.receive()) {
      const message = JSON.parse(text);
      host.heard.push(message);
      if (!host.isAwake) continue;
      if (message.type === 'hello') host.say({ type: 'hello', protocol: host.protocol, release: host.release });
      if (message.type === 'ping') host.say({ type: 'pong' });
    }
  }
  async function dial(signal) {
    host.dials.push({ at: performance.now(), signal });
    await host.delay;
    if (host.trouble) throw new Error(host.trouble);
    [host.pagesEnd, host.pipe] = pipePair();
    host.hungUp = answer(host.pipe);
    return host.pagesEnd;
  }
  const { heard, events } = recordedEvents();
  const waking = {};
  const onWake = (wake, signal) => Object.assign(waking, { wake, signal });
  const line = lineOver(dial, events, { release: '1.0.0', onWake });
  const ask = (message = RANGE) => line.ask('lines', message, (reply) => heard.push(['reply', reply]));
  await pass();
  return { host, line, heard, ask, waking };
}

test('each reply goes to its own request, once, and in its place among the updates', async () => {
  const { host, line, heard } = await scripted();
  for (const name of ['first', 'second']) line.ask('lines', RANGE, (reply) => heard.push([name, reply]));
  host.say({ type: 'reply', id: 1, reply: 'b' });
  host.say({ type: 'event', name: 'update', message: 'u' });
  host.say({ type: 'reply', id: 0, reply: 'a' });
  host.say({ type: 'reply', id: 0, reply: 'again' });
  await pass();
  expect(heard).toEqual([CONNECTED, ['second', 'b'], ['update', 'u'], ['first', 'a']]);
});

test('a host that only answers pings keeps the line for an hour', async () => {
  const { heard } = await scripted();
  await pass(3_600_000);
  expect(heard).toEqual([CONNECTED]);
});

test('a host that goes quiet is noticed within 8 seconds, and found again when it wakes', async () => {
  const { host, heard, ask } = await scripted();
  host.isAwake = false;
  ask();
  await pass(8000);
  expect(heard).toEqual([CONNECTED, ['reply', undefined], QUIET]);
  host.isAwake = true;
  await pass(250);
  expect(heard.slice(3)).toEqual([CONNECTED]);
  const lines = host.heard.filter(({ type }) => type === 'hello').map(({ line }) => line);
  expect(lines).toEqual([expect.any(String), lines[0]]);
});

test('a page whose own timers fire once a minute does not blame the host', async () => {
  const setInterval = globalThis.setInterval;
  const throttled = vi.spyOn(globalThis, 'setInterval').mockImplementation((tick) => setInterval(tick, 60_000));
  const { host, heard } = await scripted();
  throttled.mockRestore();
  await pass(600_000);
  expect(host.heard.filter(({ type }) => type === 'ping')).toHaveLength(10);
  expect(heard).toEqual([CONNECTED]);
});

test('a long message that is still arriving keeps the line, and the request that waits for it', async () => {
  const { host, heard, ask } = await scripted();
  host.isAwake = false;
  ask();
  for (const frames of range(1, 30)) {
    host.pagesEnd.progress = frames;
    await pass(PING_MS);
  }
  host.say({ type: 'reply', id: 0, reply: 'at last' });
  await pass();
  expect(heard).toEqual([CONNECTED, ['reply', 'at last']]);
});

test('a request that a live host leaves unanswered gets nothing after 12 seconds', async () => {
  const { heard, ask } = await scripted();
  ask();
  await pass(11_999);
  expect(heard).toEqual([CONNECTED]);
  await pass(1);
  expect(heard).toEqual([CONNECTED, ['reply', undefined]]);
});

test('a request made with no connection gets nothing, and is not sent later', async () => {
  const { host, heard, ask } = await scripted({ trouble: 'No route.' });
  ask();
  host.trouble = undefined;
  await pass(250);
  expect(heard).toEqual([['disconnected', 'No route.'], ['reply', undefined], CONNECTED]);
  expect(host.heard.map(({ type }) => type)).toEqual(['hello']);
});

test('a request that would cost the connection is refused without being sent', async () => {
  const { host, heard, ask } = await scripted();
  ask('é'.repeat(LONGEST_TO_HOST / 2));
  await pass();
  expect(heard).toEqual([CONNECTED, ['reply', { error: TOO_LONG }]]);
  expect(host.heard).toHaveLength(1);
});

test('the pause between dials doubles up to 5 seconds, and a wake cuts it short', async () => {
  const { host, waking } = await scripted({ trouble: 'No route.' });
  await pass(18_000);
  waking.wake();
  waking.wake();
  await pass(700);
  const pauses = host.dials.slice(1).map(({ at }, index) => at - host.dials[index].at);
  expect(pauses).toEqual([250, 500, 1000, 2000, 4000, 5000, 5000, 250, 250]);
  expect(host.dials.every(({ signal }) => signal.aborted)).toBe(true);
});

test('a wake leaves a live connection alone', async () => {
  const { host, waking } = await scripted();
  waking.wake();
  await pass();
  expect(host.dials.map(({ signal }) => signal.aborted)).toEqual([false]);
});

test('a line that the host has closed hears no more, and does not come back', async () => {
  const { host, heard, waking } = await scripted();
  host.say({ type: 'event', name: 'closed', message: 'Revoked.' });
  host.say({ type: 'event', name: 'update', message: 'late' });
  await pass();
  waking.wake();
  await pass(60_000);
  expect(heard).toEqual([CONNECTED, ['closed', 'Revoked.'], ['disconnected', undefined]]);
  expect([host.dials.length, waking.signal.aborted, vi.getTimerCount()]).toEqual([1, true, 0]);
});

test('closing in mid-dial aborts the dial, and hangs up on a pipe that comes anyway', async () => {
  const { host, line, heard } = await scripted({ delay: new Promise((resolve) => setTimeout(resolve, 1000)) });
  line.close();
  expect(host.dials[0].signal.aborted).toBe(true);
  await pass(60_000);
  await host.hungUp;
  expect([heard, host.heard, host.dials.length]).toEqual([[], [], 1]);
});

test('a different release plays on with a notice that names both', async () => {
  const { heard } = await scripted({ release: '1.1.0' });
  expect(heard).toEqual([
    ['connected', expect.stringContaining('Paydata 1.0.0, and the tab that runs the table has 1.1.0')],
  ]);
});

test('a host of an older protocol is refused until it has updated', async () => {
  const { host, heard } = await scripted({ protocol: PROTOCOL - 1 });
  host.protocol = PROTOCOL;
  await pass(250);
  expect(heard).toEqual([['disconnected', expect.stringContaining('Ask the GM to update')], CONNECTED]);
});

test("a later release's messages are passed over, and what is not JSON ends the connection", async () => {
  const { host, heard } = await scripted();
  for (const message of [null, { type: 'news' }, { type: 'event', name: 'news' }, { type: 'event', name: 'connected' }])
    host.say(message);
  await pass();
  expect(heard).toEqual([CONNECTED]);
  host.pipe.send('{');
  await pass();
  expect(heard).toEqual([CONNECTED, ['disconnected', expect.stringContaining('made no sense')]]);
});
