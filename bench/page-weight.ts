import { gzipSync } from 'node:zlib';
import { sumBy } from 'es-toolkit';
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../e2e/support/chromium.js';
import { listenAsNostrRelay } from '../e2e/support/nostr-relay.js';
import { serveSite } from '../e2e/support/site-server.js';
import { shippedScenario } from '../src/server/testing/shipped.js';
import type { Figure } from './support/figures.js';
import { openTable, PAYDATA, withServer } from './support/servers.js';

/** In kB. */
interface Weight {
  readonly gzipped: number;
  readonly sent: number;
}

/** Opens a hacker's link in a browser, and weighs what it fetches before the hacker can act. */
export async function measure(): Promise<Figure[]> {
  const browser = await launchChromium();
  try {
    const [served, remote] = [await weighServed(browser), await weighRemote(browser)];
    return [
      { label: "Script on a hacker's page, gzipped", value: served.gzipped, unit: 'kB', atMost: 250 },
      { label: "Script on a hacker's page, as sent", value: served.sent, unit: 'kB', atMost: 250 },
      { label: "Script on a remote hacker's page, gzipped", value: remote.gzipped, unit: 'kB', atMost: 250 },
    ];
  } finally {
    await browser.close();
  }
}

function weighServed(browser: Browser): Promise<Weight> {
  return withServer(PAYDATA, async (server) => {
    const ticket = await openTable(server, JSON.stringify(shippedScenario('first-run')));
    const [hacker] = (await server.connect().emitWithAck('join', ticket)).value.invitations.invites;
    return weigh(browser, new URL(`/#/seat/${hacker.secret}`, server.link).href);
  });
}

/** On the site, over a direct connection, which needs more script than a relay does. */
async function weighRemote(browser: Browser): Promise<Weight> {
  const [site, signalling] = [await serveSite(), await listenAsNostrRelay()];
  try {
    const gm = await browser.newPage();
    await gm.goto(site.url);
    await press(gm, 'Play Lucky Cat Pawn');
    await press(gm, 'Invite');
    await openRemotePlay(gm, signalling.url);
    return await weigh(browser, await gm.getByLabel('Link for Juno').inputValue());
  } finally {
    await Promise.all([site.stop(), signalling.close()]);
  }
}

/** With none of the public servers. */
async function openRemotePlay(gm: Page, signalling: string): Promise<void> {
  await gm.getByText('Use other servers').click();
  await gm.getByLabel('Signalling relays').fill(signalling);
  await gm.getByLabel('STUN servers').fill('');
  await press(gm, 'Save the servers');
  await gm.getByText('Saved.').waitFor();
  await press(gm, 'Open remote play');
  await gm.getByRole('button', { name: 'Stop remote play' }).waitFor();
}

function press(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click();
}

async function weigh(browser: Browser, link: string): Promise<Weight> {
  const page = await browser.newPage();
  const scripts: Promise<Weight>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() !== 'script') return;
    scripts.push(
      Promise.all([response.body(), response.request().sizes()]).then(([body, sizes]) => ({
        gzipped: gzipSync(body).length / 1000,
        sent: sizes.responseBodySize / 1000,
      })),
    );
  });
  await page.goto(link);
  await page.getByRole('region', { name: 'What to do' }).waitFor();
  const weights = await Promise.all(scripts);
  return { gzipped: sumBy(weights, ({ gzipped }) => gzipped), sent: sumBy(weights, ({ sent }) => sent) };
}
