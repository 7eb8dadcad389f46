import { describe, expect, test } from 'vitest';
import { holdNext } from '../table/testing/held-calls.js';
import { BREACH_LOBBY, TWO_HACKERS } from '../table/testing/scenarios.js';
import { Store } from './store.js';
import { serve, tempFolder } from './testing/servers.js';

const upload = (text) => ({ fileName: 'job.yaml', text, acceptWarnings: false });

describe('pages', () => {
  test('/health answers without a secret', async () => {
    const { origin } = await serve();
    expect((await fetch(`${origin}/health`)).status).toBe(200);
  });

  test('no header sends a phone to HTTPS', async () => {
    const { headers } = await fetch(`${(await serve()).origin}/health`);
    expect(headers.has('strict-transport-security')).toBe(false);
    expect(headers.get('content-security-policy')).toContain("default-src 'self'");
    expect(headers.get('content-security-policy')).not.toContain('upgrade-insecure-requests');
  });

  test('a port in use is named', async () => {
    const { port } = new URL((await serve()).origin);
    await expect(serve({ port: Number(port) })).rejects.toThrow(`Port ${port} is already in use`);
  });
});

describe('the lobby', () => {
  test('every shipped scenario opens a table', async () => {
    const { api } = await serve();
    const { scenarios } = (await api('GET', '/lobby')).body;
    expect(scenarios[0]).toMatchObject({ name: 'savage/first-run', difficulty: 'easy' });
    for (const { name } of scenarios) await api('POST', '/tables', { shipped: name });
    const { tables } = (await api('GET', '/lobby')).body;
    expect(tables.map(({ title }) => title).sort()).toEqual(scenarios.map(({ title }) => title).sort());
  });

  test.each([
    ['a malformed scenario', upload(TWO_HACKERS.replace('notes', 'nots')), 400, 'job.yaml:4:1:'],
    ['a file over the limit', upload('x'.repeat(1_000_001)), 400, 'limit of 1 MB'],
    ['a file too big to receive', upload('x'.repeat(4_000_001)), 413, 'limit of 1 MB'],
    ['a path in place of a shipped name', { shipped: '../package' }, 400, 'no file or shipped scenario'],
    ['a request of another shape', { scenario: 1 }, 400, 'Send the name'],
  ])('%s is refused with its cause', async (_, body, status, message) => {
    const { api } = await serve();
    expect(await api('POST', '/tables', body)).toEqual({ status, body: { error: expect.stringContaining(message) } });
  });
});

describe('secrets', () => {
  test('each seat has a secret of its own, of 22 or more URL-safe characters', async () => {
    const { newTable, gmSecret } = await serve();
    const secrets = [gmSecret, ...Object.values((await newTable()).tickets).map(({ secret }) => secret)];
    expect(new Set(secrets).size).toBe(4);
    for (const secret of secrets) expect(secret).toMatch(/^[\w-]{22,}$/);
  });

  test("only the GM's secret opens the lobby", async () => {
    const { api, newTable } = await serve();
    const { id, tickets } = await newTable();
    for (const secret of ['', 'wrong', tickets.ada.secret]) {
      expect((await api('GET', '/lobby', undefined, secret)).status).toBe(401);
      expect((await api('POST', '/tables', { shipped: 'first-run' }, secret)).status).toBe(401);
      expect((await api('DELETE', `/tables/${id}`, undefined, secret)).status).toBe(401);
    }
    expect((await api('GET', '/lobby')).body.tables).toHaveLength(1);
  });
});

describe('sockets', () => {
  test.each([
    ['an order over 16 kB', { ...BREACH_LOBBY, padding: 'x'.repeat(16_000) }, 'over the limit of 16 kB'],
    ['an order of 900 kB', { ...BREACH_LOBBY, padding: '窟'.repeat(300_000) }, 'over the limit of 16 kB'],
    ['a long narration', { type: 'narrate', text: 'x'.repeat(2001) }, '2,001 characters, and the limit is 2,000'],
    ['a narration over 16 kB', { type: 'narrate', text: 'x'.repeat(20_000) }, 'the limit is 2,000'],
    ['a long idea', { type: 'act', action: 'improvise', words: 'x'.repeat(401) }, 'the limit is 400'],
    ['a long line of dice', { type: 'roll', faces: '6 '.repeat(201) }, 'the limit is 400'],
    ['a long text in a form', { type: 'form', form: 'file', values: { text: 'x'.repeat(2001) } }, 'limit is 2,000'],
  ])('%s is refused with the limit, and its sender plays on', async (_, command, message) => {
    const { gm } = await (await serve()).newTable();
    expect(await gm.order(command)).toEqual({ error: expect.stringContaining(message) });
    expect(await gm.order(BREACH_LOBBY)).toEqual({ value: 'done' });
    expect(gm.states).toHaveLength(2);
  });

  test('a message that asks for no reply is ignored', async () => {
    const { gm } = await (await serve()).newTable();
    gm.socket.emit('join');
    gm.socket.emit('order', { version: 0, command: { type: 'end' } });
    gm.socket.emit('order', null, 'not a function');
    expect(await gm.order(BREACH_LOBBY)).toEqual({ value: 'done' });
  });

  test("only the server's own pages may connect", async () => {
    const { connect, origin } = await serve({ publicUrl: 'https://paydata.example' });
    for (const own of [origin, 'https://paydata.example'])
      expect((await connect({ origin: own })).connected).toBe(true);
    for (const foreign of ['https://other.example', 'null'])
      await expect(connect({ origin: foreign })).rejects.toThrow();
  });

  test('a very large message is compressed, and an ordinary one is not', async () => {
    const { newTable } = await serve();
    const nodes = Array.from({ length: 100 }, (_, place) => ({ name: `Node ${place}` }));
    const shares = [];
    for (const text of [TWO_HACKERS, JSON.stringify({ format: 1, ruleset: 'savage', title: 'Large', nodes })]) {
      const { socket, states } = (await newTable(text)).gm;
      shares.push(socket.io.engine.transport.ws._socket.bytesRead / JSON.stringify(states).length);
    }
    expect(shares[0]).toBeGreaterThan(1);
    expect(shares[1]).toBeLessThan(0.2);
  });

  test('a table seats 50 connections, and then only its GM', async () => {
    const { sit, newTable, gmSecret } = await serve();
    const { id, tickets } = await newTable();
    await Promise.all(Array.from({ length: 49 }, () => sit(tickets.crew)));
    await expect(sit(tickets.crew)).rejects.toThrow('limit of 50 connections');
    expect((await sit({ secret: gmSecret, table: id })).states).toHaveLength(1);
    expect((await sit((await newTable()).tickets.crew)).states).toHaveLength(1);
  });
});

test('a server that is stopped during a write finishes it before it closes the database', async () => {
  const data = tempFolder();
  const first = await serve({ data });
  const { id, gm } = await first.newTable();
  const write = holdNext(Store.prototype, 'write');
  gm.socket.emit('order', { version: 0, command: { type: 'narrate', text: 'Rain.' } }, () => {});
  await write.reached;
  const closed = first.close();
  await expect.poll(() => fetch(`${first.origin}/health`).catch(() => 'gone')).toBe('gone');
  write.release();
  await closed;
  const { states } = await (await serve({ data })).sit({ secret: first.gmSecret, table: id });
  expect(states[0].log.lines.at(-1).text).toBe('GM: Rain.');
});
