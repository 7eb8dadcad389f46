import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { omit } from 'es-toolkit';
import { expect, test } from 'vitest';
import { clientOf, serve, tempFolder } from '../src/server/testing/servers.js';
import { BREACH_LOBBY } from '../src/table/testing/scenarios.js';
import { serving } from './support/commands.js';

// Real dice make every outcome known beforehand, though each server picks its own seed.
const SCRIPT = [
  { type: 'use-dice', hacker: 'ada', real: true },
  BREACH_LOBBY,
  { type: 'roll', faces: [2, 3] },
  { type: 'choose', option: 'benny' },
  { type: 'undo' },
  { type: 'choose', option: 'benny' },
  { type: 'roll', faces: [5, 3] },
  { type: 'end' },
];

/** Each sends an order, and resolves at the moment to kill the server. */
const MOMENTS = {
  'as soon as it has acknowledged the order': (socket, order) => socket.emitWithAck('order', order),
  'with the order on its way': (socket, order) => {
    socket.emit('order', order, () => {});
    return new Promise((resolve) => setImmediate(resolve));
  },
};

async function everySeat(gmLink, id, tickets) {
  const { sit, gmSecret } = clientOf(gmLink);
  const pages = await Promise.all([{ secret: gmSecret, table: id }, ...Object.values(tickets)].map((to) => sit(to)));
  // A restart forgets since when a question has been open, which only refuses more late answers.
  return { socket: pages[0].socket, seen: pages.map(({ states }) => omit(states[0], ['asked'])) };
}

test.each(Object.entries(MOMENTS))(
  'a server killed at every step and prompt, %s, loses nothing and does nothing twice',
  async (_, send) => {
    const data = tempFolder();
    let server = await serving(data);
    const [{ id, tickets }, calm] = [
      await clientOf(server.gmLink).newTable(),
      await clientOf(server.gmLink).newTable(),
    ];
    const expected = [(await everySeat(server.gmLink, calm.id, calm.tickets)).seen];
    for (const command of SCRIPT) {
      expect(await calm.gm.order(command)).toEqual({ value: 'done' });
      expected.push((await everySeat(server.gmLink, calm.id, calm.tickets)).seen);
    }
    expect(new Set(expected.map(([gm]) => gm.view.prompt?.kind))).toEqual(new Set([undefined, 'dice', 'choice']));

    for (const [version, command] of SCRIPT.entries()) {
      const before = await everySeat(server.gmLink, id, tickets);
      expect(before.seen).toEqual(expected[version]);
      const acknowledged = await send(before.socket, { version, command });
      await server.stop('SIGKILL');

      server = await serving(data);
      const { socket, seen } = await everySeat(server.gmLink, id, tickets);
      const stored = acknowledged || seen[0].version > version;
      expect(seen).toEqual(expected[stored ? version + 1 : version]);
      expect(await socket.emitWithAck('order', { version, command })).toEqual({ value: stored ? 'stale' : 'done' });
    }
    expect((await everySeat(server.gmLink, id, tickets)).seen).toEqual(expected.at(-1));
  },
  300_000,
);

test.each(['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'])(
  'after %s, a copy of paydata.sqlite alone holds every table',
  async (signal) => {
    const [data, copy] = [tempFolder(), tempFolder()];
    const server = await serving(data);
    const { gm, id } = await clientOf(server.gmLink).newTable();
    await gm.order({ type: 'end' });
    expect(await server.stop(signal)).toMatchObject({ status: 0, stderr: '' });

    expect(readdirSync(data)).toEqual(['paydata.sqlite']);
    copyFileSync(join(data, 'paydata.sqlite'), join(copy, 'paydata.sqlite'));
    const { api } = await serve({ data: copy });
    expect((await api('GET', '/lobby')).body.tables).toMatchObject([{ id, status: 'Lost' }]);
  },
);
