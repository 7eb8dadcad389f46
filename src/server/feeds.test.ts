import { expect, test } from 'vitest';
import { ADDRESS, mockDiscord, TOKEN, testClock, until } from '../table/discord/testing/mock-discord.js';
import { serve, tempFolder } from './testing/servers.js';

async function postingServer(replies = []) {
  const discord = await mockDiscord(replies);
  const options = { data: tempFolder(), discord: { api: discord.api, delay: testClock().delay } };
  const server = await serve(options);
  const table = await server.newTable();
  return { ...discord, ...table, server, options, feed: `/tables/${table.id}/feed` };
}

test('only the GM sets a webhook, and no page, export or backup is given its token', async () => {
  const { server, feed, id, tickets, gm, channelWith } = await postingServer();
  const tape = [];
  await Promise.all(
    [tickets.ada, tickets.crew, { secret: server.gmSecret, table: id }].map((t) => server.sit(t, tape)),
  );
  expect((await server.api('PUT', feed, { address: ADDRESS }, tickets.ada.secret)).status).toBe(401);
  expect((await server.api('PUT', feed, { address: ADDRESS })).status).toBe(200);
  await gm.order({ type: 'narrate', text: 'Rain.' });
  await channelWith('Rain.');
  const replies = await Promise.all([feed, `/tables/${id}/export`, '/backup'].map((path) => server.api('GET', path)));
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(JSON.stringify([tape, replies])).not.toContain(TOKEN);
});

test('a server stops while Discord hangs, and goes on posting when it starts again', async () => {
  const { server, options, feed, gm, requests, channelWith } = await postingServer(['hang']);
  await server.api('PUT', feed, { address: ADDRESS });
  await until(() => requests.length > 0);
  await gm.order({ type: 'narrate', text: 'Rain.' });
  await server.close();
  await serve(options);
  expect(await channelWith('Rain.')).not.toContain('Two Ways In');
});

test("a table's webhook is deleted with it", async () => {
  const { server, options, feed, id } = await postingServer();
  await server.api('PUT', feed, { address: ADDRESS });
  await server.api('DELETE', `/tables/${id}`);
  await server.close();
  expect((await (await serve(options)).api('GET', feed)).body).toEqual({ state: 'off' });
});
