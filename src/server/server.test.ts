import { describe, expect, test } from 'vitest';
import { BREACH_LOBBY, TWO_HACKERS } from '../table/testing/scenarios.js';
import { serve, tempFolder } from './testing/servers.js';

const upload = (text, acceptWarnings = false) => ({ fileName: 'job.yaml', text, acceptWarnings });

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

  test("a table's card says how far it has got", async () => {
    const { api, newTable } = await serve();
    const { id, gm } = await newTable();
    expect((await api('GET', '/lobby')).body.tables).toMatchObject([{ id, title: 'Two Ways In', status: 'Round 1' }]);
    await gm.order({ type: 'end' });
    expect((await api('GET', '/lobby')).body.tables).toMatchObject([{ status: 'Lost' }]);
  });

  test('a scenario with warnings waits for the GM to accept them', async () => {
    const { api } = await serve();
    const text = TWO_HACKERS.replace('hacking: d6', 'hacking: d6, reserch: d6');
    expect((await api('POST', '/tables', upload(text))).body).toEqual({ warnings: [expect.stringMatching('reserch')] });
    expect((await api('GET', '/lobby')).body.tables).toEqual([]);
    expect((await api('POST', '/tables', upload(text, true))).body).toEqual({ id: expect.any(String) });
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

  test('deleting a table sends its players away and voids their links', async () => {
    const { api, sit, newTable, gmSecret } = await serve();
    const { id, tickets } = await newTable();
    const { socket } = await sit(tickets.ada);
    const closed = new Promise((resolve) => socket.on('closed', resolve));
    await api('DELETE', `/tables/${id}`);
    expect(await closed).toContain('deleted');
    await expect(sit(tickets.ada)).rejects.toThrow('does not open any seat');
    await expect(sit({ secret: gmSecret, table: id })).rejects.toThrow('no longer exists');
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

  test("a player's secret opens their own seat, whatever table it names", async () => {
    const { sit, newTable } = await serve();
    const { tickets } = await newTable();
    const other = await newTable(TWO_HACKERS.replace('Two Ways In', 'Another'));
    const page = await sit({ ...tickets.ada, table: other.id });
    expect(page.states[0].view).toMatchObject({ seat: 'hacker:ada', title: 'Two Ways In' });
    expect(page.invitations).toBeUndefined();
    await expect(sit({ secret: 'wrong', table: other.id })).rejects.toThrow('does not open any seat');
  });

  test("an order reaches each seat of its table with that seat's view, and nobody else", async () => {
    const { sit, connect, newTable } = await serve();
    const [{ gm, tickets }, other] = [await newTable(), await newTable()];
    const [ada, crew, stranger] = [await sit(tickets.ada), await sit(tickets.crew), await connect()];
    const overheard = [];
    stranger.onAny((event) => overheard.push(event));
    expect(await ada.order(BREACH_LOBBY)).toEqual({ value: 'done' });
    // A reply comes after whatever was sent to that socket before it.
    for (const socket of [gm.socket, crew.socket, other.gm.socket, stranger]) await socket.emitWithAck('order', {});
    const seats = [gm, ada, crew, other.gm].map(({ states }) => states.slice(1).map(({ view }) => view.seat));
    expect(seats).toEqual([['gm'], ['hacker:ada'], ['crew'], []]);
    expect(overheard).toEqual([]);
    expect(JSON.stringify([ada, crew].map(({ states, updates }) => [states, updates]))).not.toMatch(
      /butler|Attic|seed/,
    );
  });
});

describe('sockets', () => {
  test('an order sent twice is done once', async () => {
    const { gm } = await (await serve()).newTable();
    const replies = await Promise.all([gm.order(BREACH_LOBBY), gm.order(BREACH_LOBBY)]);
    expect(replies).toEqual([{ value: 'done' }, { value: 'stale' }]);
  });

  test('of two seats that answer the same moment at once, exactly one is obeyed', async () => {
    const { sit, newTable } = await serve();
    const [raced, calm] = [await newTable(), await newTable()];
    const ada = await sit(raced.tickets.ada);
    const dice = { type: 'use-dice', hacker: 'ada', real: true };
    for (const command of [dice, BREACH_LOBBY, { type: 'roll', faces: [2, 3] }, { type: 'choose', option: 'benny' }]) {
      const replies = await Promise.all([ada.order(command), raced.gm.order(command)]);
      expect(replies.map(({ value }) => value).sort()).toEqual(['done', 'stale']);
      await calm.gm.order(command);
    }
    expect(raced.gm.states).toEqual(calm.gm.states);
  });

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

  test('a refused order says why', async () => {
    const { sit, newTable } = await serve();
    const bo = await sit((await newTable()).tickets.bo);
    expect(await bo.order(BREACH_LOBBY)).toEqual({ error: 'It is not your turn.' });
    expect(await bo.order({ type: 'dance' })).toEqual({ error: expect.stringContaining('did not understand') });
  });

  test('a connection gives orders from exactly one seat', async () => {
    const { connect, newTable } = await serve();
    const [{ tickets }, socket] = [await newTable(), await connect()];
    const order = { version: 0, command: BREACH_LOBBY };
    expect(await socket.emitWithAck('order', order)).toEqual({ error: 'Join a table first.' });
    await socket.emitWithAck('join', tickets.bo);
    expect(await socket.emitWithAck('join', tickets.ada)).toEqual({ error: 'This connection already has a seat.' });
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

  test('a table seats 50 connections', async () => {
    const { sit, newTable } = await serve();
    const { tickets } = await newTable();
    await Promise.all(Array.from({ length: 49 }, () => sit(tickets.crew)));
    await expect(sit(tickets.crew)).rejects.toThrow('limit of 50 connections');
    expect((await sit((await newTable()).tickets.crew)).states).toHaveLength(1);
  });
});

describe('a restart', () => {
  test('keeps the links, and resumes a run in mid-prompt with the same dice to come', async () => {
    const paused = async (server) => {
      const { tickets } = await server.newTable();
      const ada = await server.sit(tickets.ada);
      await ada.order({ type: 'use-dice', hacker: 'ada', real: true });
      await ada.order(BREACH_LOBBY);
      return { tickets, ada };
    };
    const data = tempFolder();
    const first = await serve({ data });
    const { tickets } = await paused(first);
    const before = (await first.sit(tickets.ada)).states[0];
    await first.close();

    const second = await serve({ data });
    const resumed = await second.sit(tickets.ada);
    expect(second.gmSecret).toBe(first.gmSecret);
    expect(before.view.prompt.kind).toBe('dice');
    expect(resumed.states).toEqual([before]);

    const { ada: unbroken } = await paused(second);
    for (const page of [resumed, unbroken]) expect(await page.order({ type: 'roll' })).toEqual({ value: 'done' });
    // Only a page that saw the earlier turn has set its actions aside.
    expect(resumed.states.at(-1)).toEqual({ ...unbroken.states.at(-1), setAside: undefined });
  });

  test('leaves what was undone ready for a redo, and keeps any text whole', async () => {
    const data = tempFolder();
    const first = await serve({ data });
    const { id, gm } = await first.newTable(TWO_HACKERS.replace('Two Ways In', '"Nul\\0 \'); 窟 🐈"'));
    await gm.order(BREACH_LOBBY);
    await gm.order({ type: 'undo' });
    await first.close();

    const { sit, api, gmSecret } = await serve({ data });
    const { view, log } = gm.states[0];
    expect((await sit({ secret: gmSecret, table: id })).states).toEqual([
      { version: 2, asked: 2, log, view: { ...view, tools: { ...view.tools, canRedo: true } } },
    ]);
    expect((await api('GET', '/lobby')).body.tables[0].title).toBe("Nul\0 '); 窟 🐈");
  });
});
