import { expect, test } from 'vitest';
import { tempFolder } from '../src/server/testing/servers.js';
import { DISCORD_API } from '../src/table/discord/request.js';
import { ADDRESS, mockDiscord, TOKEN } from '../src/table/discord/testing/mock-discord.js';
import { serving } from './support/commands.js';
import { button, expectAccessible, fromMore, roomAt, standIn, textOf } from './support/game-night.js';
import { siteNight } from './support/site.js';

async function paste(gm, address) {
  await gm.getByLabel('Webhook address').fill(address);
  await gm.getByLabel('Webhook address').press('Enter');
}

const status = (gm) => textOf(gm.getByRole('dialog').getByRole('status'));

test('a server posts by way of PAYDATA_DISCORD_API, and its GM learns of a deleted webhook', async () => {
  const discord = await mockDiscord([{ status: 404 }]);
  const server = await serving(tempFolder(), '0', { PAYDATA_DISCORD_API: `${discord.api.url}/` });
  const { gm } = await roomAt(server.gmLink);
  await button(gm, 'Play Lucky Cat Pawn').click();
  await fromMore(gm, 'Post to Discord');
  await paste(gm, 'https://discord.com/channels/1/2');
  await textOf(gm.getByRole('dialog').getByRole('alert')).toContain('not the address of a Discord webhook');
  await paste(gm, ADDRESS);
  await status(gm).toContain('It may have been deleted');
  await expectAccessible(gm);
  expect(discord.requests).toMatchObject([
    { url: `/api/v10/webhooks/42/${TOKEN}?wait=true`, headers: { 'user-agent': expect.stringMatching(/^DiscordBot/) } },
  ]);
  expect(JSON.stringify(await server.stop())).not.toContain(TOKEN);
});

test('the site posts from its tab, goes on after a reload, and stops when it is told to', async () => {
  const discord = await mockDiscord();
  const { gm } = await siteNight();
  await standIn(gm, DISCORD_API, discord.api.url);
  await button(gm, 'Play Lucky Cat Pawn').click();
  await fromMore(gm, 'Post to Discord');
  await paste(gm, ADDRESS);
  await status(gm).toContain('Last posted');
  expect(await gm.content()).not.toContain(TOKEN);

  await gm.reload();
  await fromMore(gm, 'Quick-resolve');
  expect((await discord.channelWith('\n## Run ')).match(/^# .*/gm)).toEqual(['# Lucky Cat Pawn']);
  await fromMore(gm, 'Post to Discord');
  await button(gm, 'Stop posting').click();
  await status(gm).toBe('Not posting.');
});
