import { range } from 'es-toolkit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../model/limits.js';
import { CONNECTION_LIMITS, TOO_FAST } from '../table/connection-limits.js';
import { LONGEST_MESSAGE, TOO_LONG, WRONG_LINK } from '../table/protocol.js';
import { GM_SECRET } from '../table/testing/memory-host.js';
import { BREACH_LOBBY, TWO_HACKERS } from '../table/testing/scenarios.js';
import { TOO_MANY_WRONG } from '../table/wrong-secrets.js';
import { GONE_AFTER_MS } from './guards.js';
import { pipePair } from './pipe.js';
import { pass, useFakeTime } from './testing/pipes.js';
import { hostTab, RELEASE } from './testing/tab.js';
import { LONGEST_TO_HOST, PROTOCOL } from './wire.js';

useFakeTime();

const HELLO = { type: 'hello', protocol: PROTOCOL, release: RELEASE };
const WELCOME = { value: { state: expect.anything() } };
const UNSEATED = { error: 'Join a table first.' };

/** A host with one table, and pages that say only what the test has them say. */
async function table(limits) {
  const tab = hostTab({ limits: { ...CONNECTION_LIMITS, ...limits } });
  const { id, tickets } = await tab.newTable(TWO_HACKERS);

  function connect({ isLocal, hello } = {}) {
    const [pipe, hostsEnd] = pipePair();
    const page = { pipe, heard: [], isOpen: true, served: tab.serve(hostsEnd, { isLocal }) };
    page.say = (message) => pipe.send(JSON.stringify(message));
    page.ask = async (name, message) => {
      const id = page.heard.length;
      page.say({ type: 'ask', id, name, message });
      await pass();
      return page.heard.find((heard) => heard.id === id)?.reply;
    };
    async function listen() {
      for (let text = await pipe.receive(); text; text = await pipe.receive()) page.heard.push(JSON.parse(text));
      page.isOpen = false;
    }
    listen();
    page.say({ ...HELLO, line: crypto.randomUUID(), ...hello });
    return page;
  }

  async function sit(ticket, options) {
    const page = connect(options);
    expect(await page.ask('join', ticket)).toMatchObject(WELCOME);
    return page;
  }

  async function fill(ticket, count) {
    const pages = [];
    for (const _ of range(count)) pages.push(await sit(ticket));
    return pages;
  }

  return { ...tab, id, tickets, gmTicket: { secret: GM_SECRET, table: id }, connect, sit, fill };
}

test('an order that is sent straight after a join is taken from that seat', async () => {
  const { connect, tickets } = await table();
  const page = connect();
  page.say({ type: 'ask', id: -1, name: 'join', message: tickets.ada });
  expect(await page.ask('order', { version: 0, command: BREACH_LOBBY })).toEqual({ value: 'done' });
});

describe("the GM's seat", () => {
  test("opens to a pipe from this browser, and to no other even with the GM's secret", async () => {
    const { connect, gmTicket } = await table();
    const [local, remote] = [connect({ isLocal: true }), connect({ hello: { isLocal: true } })];
    expect((await local.ask('join', gmTicket)).value.state.view.seat).toBe('gm');
    expect(await remote.ask('join', gmTicket)).toEqual({ error: WRONG_LINK });
    expect(await remote.ask('order', { version: 0, command: { type: 'undo' } })).toEqual(UNSEATED);
  });

  test('stays shut to a remote pipe even if the store says that a link opens it', async () => {
    const { connect, sit, store, id, gmTicket } = await table();
    const gm = await sit(gmTicket, { isLocal: true });
    store.placeOf = () => ({ id, seat: 'gm' });
    const remote = connect();
    remote.say({ type: 'ask', id: 1, name: 'join', message: { secret: 'a link' } });
    remote.say({
      type: 'ask',
      id: 2,
      name: 'order',
      message: { version: 0, command: { type: 'narrate', text: 'Hi' } },
    });
    await pass();
    expect(remote.isOpen).toBe(false);
    expect(remote.heard.filter(({ type, reply }) => type !== 'hello' && !reply?.error)).toEqual([]);
    expect(gm.heard).toHaveLength(2);
  });
});

test('a page whose link is revoked is told why, and then cut off', async () => {
  const { sit, tickets, seating, id } = await table();
  const ada = await sit(tickets.ada);
  await seating.revoke(id, 'hacker:ada');
  await pass();
  expect(ada.heard.at(-1)).toEqual({ type: 'event', name: 'closed', message: expect.stringContaining('revoked') });
  expect(ada.isOpen).toBe(false);
});

test('play goes on while none of the host’s timers fire', async () => {
  const { sit, tickets } = await table();
  const ada = await sit(tickets.ada);
  const { version } = ada.heard.at(-1).reply.value.state;
  expect(await ada.ask('order', { version, command: BREACH_LOBBY })).toEqual({ value: 'done' });
  ada.say({ type: 'ping' });
  await pass();
  expect(ada.heard.map(({ type }) => type)).toEqual(['hello', 'reply', 'event', 'reply', 'pong']);
});

test("a page of another protocol is told the host's, and is not served", async () => {
  const { connect, tickets } = await table();
  const page = connect({ hello: { protocol: PROTOCOL + 1 } });
  await page.ask('join', tickets.ada);
  expect([page.heard, page.isOpen]).toEqual([[HELLO], false]);
});

describe('limits', () => {
  test('a flood is refused with a reason, and the page is served again a second later', async () => {
    const { sit, tickets } = await table({ burst: 3, perSecond: 1 });
    const ada = await sit(tickets.ada);
    const lines = () => ada.ask('lines', { from: 0, to: 0 });
    const none = { value: { from: 0, lines: [] } };
    expect([await lines(), await lines(), await lines()]).toEqual([none, none, { error: TOO_FAST }]);
    ada.say({ type: 'ping' });
    await pass(1000);
    expect(await lines()).toEqual(none);
    expect(ada.heard).not.toContainEqual({ type: 'pong' });
  });

  test('a long message is refused with a reason, and a far longer one ends the connection', async () => {
    const { sit, tickets } = await table();
    const ada = await sit(tickets.ada);
    const padded = (length) => ada.ask('lines', { from: 0, to: 0, padding: 'x'.repeat(length) });
    expect([await padded(LONGEST_MESSAGE), ada.isOpen]).toEqual([{ error: TOO_LONG }, true]);
    expect([await padded(LONGEST_TO_HOST), ada.isOpen]).toEqual([undefined, false]);
  });

  test('a page that takes no seat is dropped, however much it pings', async () => {
    const { connect, sit, tickets } = await table();
    const [idle, ada] = [connect(), await sit(tickets.ada)];
    await pass(CONNECTION_LIMITS.joinMs - 1);
    idle.say({ type: 'ping' });
    await pass(1);
    expect([idle.isOpen, ada.isOpen]).toEqual([false, true]);
  });

  test('of too many pages with no seat, the oldest makes way', async () => {
    const { connect } = await table({ unseated: 2 });
    const pages = range(3).map(() => connect());
    await pass();
    expect(pages.map(({ isOpen }) => isOpen)).toEqual([false, true, true]);
  });

  test('after 20 wrong links each costs its connection, and a right one still works', async () => {
    const { connect, sit, tickets } = await table();
    const [first, second] = [connect(), connect()];
    for (const _ of range(20)) expect(await first.ask('join', { secret: 'wrong' })).toEqual({ error: WRONG_LINK });
    expect((await second.ask('join', { secret: 'wrong' })).error).toContain(TOO_MANY_WRONG);
    expect([first.isOpen, second.isOpen, (await sit(tickets.ada)).isOpen]).toEqual([true, false, true]);
  });
});

describe('while a write waits for the disk', () => {
  /** `start` sends Ada's order, which is not written until `finish`. */
  async function writing() {
    const host = await table();
    const ada = await host.sit(host.tickets.ada, { hello: { line: 'the phone' } });
    const { write } = host.store;
    let release: () => void;
    const disk = new Promise((resolve) => {
      release = resolve;
    });
    host.store.write = (...change) => disk.then(() => write(...change));
    const start = () => ada.ask('order', { version: ada.heard[1].reply.value.state.version, command: BREACH_LOBBY });
    async function finish() {
      release();
      await pass();
    }
    return { ...host, ada, start, finish };
  }

  test('pings are answered, behind an order and behind a join', async () => {
    const { ada, connect, tickets, start } = await writing();
    const bo = connect();
    expect([await start(), await bo.ask('join', tickets.bo)]).toEqual([undefined, undefined]);
    for (const page of [ada, bo]) page.say({ type: 'ping' });
    await pass();
    expect([ada, bo].map(({ heard }) => heard.at(-1).type)).toEqual(['pong', 'pong']);
  });

  test('a page that comes back to a full table still gets its old place', async () => {
    const { connect, fill, tickets, start, finish } = await writing();
    await fill(tickets.crew, LIMITS.connections - 1);
    await start();
    const back = connect({ hello: { line: 'the phone' } });
    await back.ask('join', tickets.ada);
    await finish();
    expect(back.heard.at(-1).reply).toMatchObject(WELCOME);
  });

  test('pages that leave before their join is done keep no place', async () => {
    const { connect, fill, tickets, start, finish } = await writing();
    await start();
    for (const line of ['the phone', 'another']) {
      const page = connect({ hello: { line } });
      await page.ask('join', tickets.ada);
      page.pipe.close();
      await pass();
    }
    await finish();
    expect(await fill(tickets.crew, LIMITS.connections)).toHaveLength(LIMITS.connections);
  });
});

describe('pages that vanish', () => {
  test('are dropped in the end, but not one that pings once a minute', async () => {
    const { sit, tickets } = await table();
    const [gone, hidden] = [await sit(tickets.ada), await sit(tickets.bo)];
    for (const _ of range(GONE_AFTER_MS / 60_000)) {
      hidden.say({ type: 'ping' });
      await pass(60_000);
    }
    expect([gone.isOpen, hidden.isOpen]).toEqual([false, true]);
    hidden.pipe.close();
    await pass();
    expect(vi.getTimerCount()).toBe(0);
  });

  test('a page that comes back to a full table takes its own old place at once', async () => {
    const { connect, sit, fill, tickets } = await table();
    const phone = { hello: { line: 'the phone' } };
    const before = await sit(tickets.ada, phone);
    const others = await fill(tickets.crew, LIMITS.connections - 1);
    expect((await connect().ask('join', tickets.bo)).error).toContain('limit of 50 connections');
    await sit(tickets.ada, phone);
    expect([before, ...others].filter(({ isOpen }) => !isOpen)).toEqual([before]);
  });

  test('at a full table the silent make way for a new page, and at any other they stay', async () => {
    const { sit, fill, tickets } = await table();
    const [live, ...silent] = await fill(tickets.crew, LIMITS.connections - 1);
    await pass(7000);
    live.say({ type: 'ping' });
    await sit(tickets.bo);
    expect(silent.every(({ isOpen }) => isOpen)).toBe(true);
    await sit(tickets.ada);
    expect([live.isOpen, silent.some(({ isOpen }) => isOpen)]).toEqual([true, false]);
  });
});

test.each([
  '{',
  '',
  'null',
  '[]',
  '{"type":"ask","id":1,"name":"leave","message":{}}',
  '{"type":"ask","id":1,"name":"constructor","message":{}}',
  '{"type":"ask","id":{},"name":"join","message":{}}',
])('%j ends the connection', async (junk) => {
  const { sit, tickets } = await table();
  const ada = await sit(tickets.ada);
  ada.pipe.send(junk);
  await pass();
  expect([ada.isOpen, ada.heard.length]).toEqual([false, 2]);
});

test('no mangled message makes the host throw, and the table plays on', async () => {
  const { connect, sit, tickets, gmTicket } = await table();
  const faults = vi.spyOn(console, 'error');
  onTestFinished(() => faults.mockRestore());
  let seed = 1;
  function below(limit) {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  }
  const pick = (list) => list[below(list.length)];
  const deep = `${'['.repeat(20_000)}${']'.repeat(20_000)}`;
  const scraps = [
    'null',
    '-1',
    '1e999',
    '""',
    '[]',
    '{}',
    'true',
    '"__proto__"',
    '{"__proto__":{"table":1}}',
    '}',
    deep,
  ];
  const requests = [
    ['join', gmTicket],
    ['join', tickets.crew],
    ['join', 'text'],
    ['order', { version: 0, command: BREACH_LOBBY }],
    ['claim', { secret: 'x'.repeat(22), seat: 'gm' }],
    ['lines', { from: 0, to: 9 }],
  ];
  let replies = 0;
  for (const round of range(400)) {
    const page = round % 2 ? await sit(tickets.bo) : connect();
    const [name, message] = pick(requests);
    const tokens = JSON.stringify({ type: 'ask', id: 99, name, message }).match(/"[^"]*"|\w+|./g);
    const values = range(tokens.length).filter((at) => tokens[at - 1] === ':' && tokens[at] !== '{');
    page.pipe.send(tokens.with(pick(values), pick(scraps)).join(''));
    await pass();
    if (page.heard.at(-1).id === 99) replies++;
    page.pipe.close();
    await page.served;
  }
  expect(replies).toBeGreaterThan(100);
  expect(faults).not.toHaveBeenCalled();
  const ada = await sit(tickets.ada);
  const { version } = ada.heard.at(-1).reply.value.state;
  expect(await ada.ask('order', { version, command: BREACH_LOBBY })).toEqual({ value: 'done' });
});
