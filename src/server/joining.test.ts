import { once } from 'node:events';
import { createServer } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { allowance, CONNECTION_LIMITS } from '../table/connection-limits.js';
import { BREACH_LOBBY } from '../table/testing/scenarios.js';
import { clientOf, LAN, serve, tempFolder } from './testing/servers.js';

const next = (socket, event) => new Promise((resolve) => socket.once(event, resolve));
const onLan = (link, host = LAN) => link.replace('127.0.0.1', host);

describe('letting phones join', () => {
  test('opens the same tables on the local network, and tells the GM the address', async () => {
    const { api, origin, gmLink, newTable } = await serve();
    const { gm, tickets } = await newTable();
    expect(gm.invitations.address).toBeUndefined();
    await expect(fetch(`${onLan(origin)}/health`)).rejects.toThrow();

    const [told, update] = [next(gm.socket, 'invitations'), next(gm.socket, 'update')];
    const replies = await Promise.all([api('POST', '/lan'), api('POST', '/lan')]);
    expect(replies.map(({ status }) => status)).toEqual([200, 200]);
    expect(await told).toEqual({ ...gm.invitations, address: onLan(origin), phones: {} });
    const phone = await clientOf(onLan(gmLink)).sit(tickets.ada);
    expect(await phone.order(BREACH_LOBBY)).toEqual({ value: 'done' });
    expect(await update).toMatchObject({ version: 1 });
  });

  test("takes the GM's secret", async () => {
    const { api, origin, newTable } = await serve();
    expect((await api('POST', '/lan', undefined, (await newTable()).tickets.ada.secret)).status).toBe(401);
    await expect(fetch(`${onLan(origin)}/health`)).rejects.toThrow();
  });

  test('says when there is no network, and follows the computer to a new one', async () => {
    const findLan = vi.fn();
    const { api, origin, newTable } = await serve({ findLan });
    expect((await api('POST', '/lan')).body.error).toContain('on no network');
    for (const host of [LAN, '127.0.0.3']) {
      findLan.mockReturnValue(host);
      expect((await newTable()).gm.invitations.address).toBeUndefined();
      await api('POST', '/lan');
      expect((await fetch(`${onLan(origin, host)}/health`)).status).toBe(200);
    }
  });

  test('says when the port is taken there, and can be tried again', async () => {
    const { api, origin } = await serve();
    const other = createServer().listen(Number(new URL(origin).port), LAN);
    await once(other, 'listening');
    expect((await api('POST', '/lan')).body.error).toContain('EADDRINUSE');
    await once(other.close(), 'close');
    expect((await api('POST', '/lan')).status).toBe(200);
  });

  test('ends with the server, whoever is connected', async () => {
    const { api, origin, gmLink, newTable, close } = await serve();
    await api('POST', '/lan');
    const phone = await clientOf(onLan(gmLink)).sit((await newTable()).tickets.ada);
    await (await fetch(`${onLan(origin)}/health`)).text();
    await Promise.all([next(phone.socket, 'disconnect'), close()]);
    await expect(fetch(`${onLan(origin)}/health`)).rejects.toThrow();
  });
});

describe('"Let phones join" and a restart', () => {
  /** A server that had it on, and has stopped. `again` starts it on the same port and data. */
  async function stopped() {
    const data = tempFolder();
    const { api, origin, gmLink, gmSecret, newTable, close } = await serve({ data });
    const { id, tickets } = await newTable();
    await api('POST', '/lan');
    const phone = clientOf(onLan(gmLink));
    await (await phone.sit(tickets.ada)).order({ type: 'use-dice', hacker: 'ada', real: true });
    await close();
    const port = Number(new URL(origin).port);
    async function again(options = {}) {
      const server = await serve({ data, port, ...options });
      return { ...server, gm: await server.sit({ secret: gmSecret, table: id }) };
    }
    return { again, port, origin, sitOnPhone: () => phone.sit(tickets.ada) };
  }

  function fakeIntervals() {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());
  }

  test('a phone comes back on the same link, and plays on', async () => {
    const { again, origin, sitOnPhone } = await stopped();
    const { address, gm } = await again();
    expect([address, gm.invitations.address]).toEqual([onLan(origin), onLan(origin)]);
    const phone = await sitOnPhone();
    await phone.order(BREACH_LOBBY);
    expect(phone.states.at(-1).view.prompt.kind).toBe('dice');
  });

  test('turning it off drops the phones, and is remembered too', async () => {
    const { again, sitOnPhone } = await stopped();
    const { api, gm, close } = await again();
    const [dropped, told] = [next((await sitOnPhone()).socket, 'disconnect'), next(gm.socket, 'invitations')];
    await api('DELETE', '/lan');
    await dropped;
    expect(await told).toEqual({ invites: gm.invitations.invites });
    await close();
    expect((await again()).gm.invitations).toEqual({ invites: gm.invitations.invites });
    await expect(sitOnPhone()).rejects.toThrow();
  });

  test('without a network the GM is told, and it opens by itself once the network is back', async () => {
    const { again, origin, sitOnPhone } = await stopped();
    fakeIntervals();
    const findLan = vi.fn();
    const { gm, phones } = await again({ findLan });
    expect([phones, gm.invitations.phones]).toEqual(Array(2).fill({ trouble: expect.stringContaining('no network') }));
    findLan.mockReturnValue(LAN);
    vi.advanceTimersByTime(5000);
    expect(await next(gm.socket, 'invitations')).toMatchObject({ address: onLan(origin) });
    expect((await sitOnPhone()).states).toHaveLength(1);
  });

  test('on another network nothing opens until the GM says so', async () => {
    const { again, origin } = await stopped();
    const { api, gm } = await again({ findLan: () => '127.0.0.3' });
    expect(gm.invitations.phones.trouble).toContain('was 127.0.0.2, and is now 127.0.0.3');
    await expect(fetch(`${onLan(origin, '127.0.0.3')}/health`)).rejects.toThrow();
    await api('POST', '/lan');
    expect((await fetch(`${onLan(origin, '127.0.0.3')}/health`)).status).toBe(200);
  });

  test('with the port taken there, Paydata still starts, and the GM is told', async () => {
    const { again, port } = await stopped();
    const other = createServer().listen(port, LAN);
    onTestFinished(() => void other.close());
    await once(other, 'listening');
    expect((await again()).gm.invitations.phones.trouble).toContain('EADDRINUSE');
  });
});

describe('revoking a link', () => {
  test("takes the GM's secret, and a player's seat at a table that exists", async () => {
    const { api, sit, newTable } = await serve();
    const { id, tickets } = await newTable();
    expect((await api('POST', `/tables/${id}/revoke`, { seat: 'crew' }, tickets.ada.secret)).status).toBe(401);
    expect((await api('POST', '/tables/none/revoke', { seat: 'crew' })).status).toBe(400);
    for (const seat of ['gm', 'hacker:nobody', 7])
      expect((await api('POST', `/tables/${id}/revoke`, { seat })).status).toBe(400);
    expect((await sit(tickets.crew)).states).toHaveLength(1);
  });
});

describe('wrong secrets', () => {
  async function afterTwentyWrong() {
    // The allowance refills by this clock.
    vi.useFakeTimers({ toFake: ['performance'] });
    onTestFinished(() => void vi.useRealTimers());
    const server = await serve();
    const table = await server.newTable();
    const guess = async () => (await server.api('GET', '/lobby', undefined, 'wrong')).status;
    for (let tried = 0; tried < 10; tried++) {
      expect(await guess()).toBe(401);
      await expect(server.sit({ secret: 'wrong' })).rejects.toThrow(/new one\.$/);
    }
    return { ...server, ...table, guess };
  }

  test('after twenty, a route answers 429, and takes one more every three seconds', async () => {
    const { guess } = await afterTwentyWrong();
    expect(await guess()).toBe(429);
    vi.advanceTimersByTime(3000);
    expect([await guess(), await guess()]).toEqual([401, 429]);
  });

  test('after twenty, a socket is told so and dropped', async () => {
    const socket = await (await afterTwentyWrong()).connect();
    const [reply] = await Promise.all([socket.emitWithAck('join', { secret: 'wrong' }), next(socket, 'disconnect')]);
    expect(reply.error).toContain('Too many wrong links');
  });

  test('never lock out the GM or a player, even at the same address', async () => {
    const { api, sit, guess, gmSecret, id, tickets } = await afterTwentyWrong();
    expect(await guess()).toBe(429);
    expect((await api('GET', '/lobby')).status).toBe(200);
    expect((await sit({ secret: gmSecret, table: id })).states).toHaveLength(1);
    expect(await (await sit(tickets.ada)).order(BREACH_LOBBY)).toEqual({ value: 'done' });
  });
});

describe('limits on sockets', () => {
  test('an allowance refills at its rate, up to its burst', () => {
    let now = 0;
    const allows = allowance({ burst: 3, perSecond: 2 }, () => now);
    const spent = () => Array.from({ length: 10 }, allows).filter(Boolean).length;
    expect(spent()).toBe(3);
    now += 1000;
    expect(spent()).toBe(2);
    now += 60_000;
    expect(spent()).toBe(3);
  });

  test('a message over the rate does nothing, and other connections play on', async () => {
    const { sit, newTable } = await serve({ socketLimits: { burst: 2, perSecond: 0 } });
    const { gm, tickets } = await newTable();
    const ada = await sit(tickets.ada);
    ada.socket.emit('unknown');
    expect(await ada.order(BREACH_LOBBY)).toEqual({ error: expect.stringContaining('too much at once') });
    expect(await gm.order(BREACH_LOBBY)).toEqual({ value: 'done' });
  });

  test('a connection that takes no seat in time is dropped, and a seated one stays', async () => {
    const { connect, newTable } = await serve();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const [{ gm }, idle] = [await newTable(), await connect()];
    await idle.emitWithAck('join', { secret: 'wrong' });
    const dropped = next(idle, 'disconnect');
    vi.advanceTimersByTime(CONNECTION_LIMITS.joinMs);
    expect(await dropped).toBe('transport close');
    expect(await gm.order(BREACH_LOBBY)).toEqual({ value: 'done' });
  });

  test('when too many wait for a seat, the oldest makes way', async () => {
    const { connect, sit, newTable } = await serve({ socketLimits: { unseated: 2, joinMs: 600_000 } });
    const [{ gm, tickets }, oldest, newer] = [await newTable(), await connect(), await connect()];
    await Promise.all([next(oldest, 'disconnect'), sit(tickets.ada)]);
    expect(await newer.emitWithAck('join', tickets.bo)).toHaveProperty('value');
    expect(await gm.order(BREACH_LOBBY)).toEqual({ value: 'done' });
  });
});
