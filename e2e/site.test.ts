import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../src/server/testing/servers.js';
import { launchProfile } from './support/chromium.js';
import { button, expectAccessible, fromMore, PHONE, textOf, turn, windowBeside } from './support/game-night.js';
import { siteNight } from './support/site.js';
import { builtSite, serveSite } from './support/site-server.js';

const SLOW = { timeout: 60_000 };
const NEXT = '9.0.0+0000000';

const readyOffline = (page) => page.getByText('Ready to use offline').waitFor(SLOW);
const toLobby = (page) => page.getByRole('link', { name: 'Back to the scenarios' }).click();
const release = (page) => textOf(page.getByRole('contentinfo'));

/** Has the browser find and fetch the deployed release, as it does by itself now and then. */
async function fetchUpdate(page) {
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting), SLOW).toBe(true);
}

async function forecastAndResolve(gm) {
  await fromMore(gm, 'Forecast');
  await gm.getByText('2,000 runs by the autopilot').waitFor(SLOW);
  await button(gm, 'Close').click();
  await fromMore(gm, 'Quick-resolve');
  await gm.locator('.debrief').waitFor();
}

test.each(['/', '/a/b%20c/'])('under the path %s, the site opens at the lobby and plays', async (folder) => {
  const { gm, site } = await siteNight({ folder });
  await readyOffline(gm);
  expect(gm.url()).toBe(`${site.url}#/gm/here`);
  await expectAccessible(gm);
  await button(gm, 'Start a guided run').click();
  await textOf(turn(gm)).toContain('Press this action to begin');
});

test('after one visit it starts with no host, forecasts, and plays a run', async () => {
  const { gm: first, site } = await siteNight();
  await readyOffline(first);
  await site.stop();
  await first.close();

  const gm = await windowBeside(first, `${site.url}?from=chat`);
  await readyOffline(gm);
  await button(gm, 'Play Lucky Cat Pawn').click();
  await forecastAndResolve(gm);
  await gm.reload();
  await gm.locator('.debrief').waitFor();
  expect(await gm.evaluate(async () => (await document.fonts.load('1em "Inter Variable"')).length)).toBe(1);
});

test('the offline copy has every script and style, and only the Latin fonts', async () => {
  const { gm, site } = await siteNight();
  await readyOffline(gm);
  const kept = await gm.evaluate(async () => {
    const name = (await caches.keys()).find((key) => key.includes('precache'));
    return (await (await caches.open(name)).keys()).map(({ url }) => url.split('?')[0]);
  });
  const left = [...builtSite().keys()].filter((path) => !kept.includes(site.url + path));
  expect(left.filter((path) => !/-(cyrillic|greek|vietnamese|latin-ext)-/.test(path)).sort()).toEqual([
    'icon-apple.png',
    'sw.js',
  ]);
  expect(kept.filter((url) => url.endsWith('.woff2'))).toHaveLength(2);
});

test('an update changes nothing in mid-run, nor until it is accepted with no other window open', async () => {
  const { gm, site } = await siteNight();
  await readyOffline(gm);
  await button(gm, 'Play Lucky Cat Pawn').click();
  await turn(gm).waitFor();
  const other = await windowBeside(gm);
  await turn(other).waitFor();
  let loads = 0;
  for (const page of [gm, other]) page.on('load', () => loads++);

  site.deploy(NEXT);
  await fetchUpdate(gm);
  // The forecast's scripts have not been loaded yet, and are gone from the host.
  await forecastAndResolve(gm);
  expect(await button(gm, 'Update').count()).toBe(0);
  await toLobby(gm);
  await button(gm, 'Update').click();
  await gm.getByText('open in 1 other window').waitFor();
  await expectAccessible(gm);
  expect(loads).toBe(0);

  await other.close();
  await gm.reload();
  await release(gm).not.toContain(NEXT);
  await button(gm, 'Update').click();
  await release(gm).toContain(NEXT);
  await textOf(gm.getByRole('main')).toMatch(/Your tables\s+Lucky Cat Pawn/i);
  expect(await button(gm, 'Update').count()).toBe(0);
});

test('the lobby looks for an update whenever it opens', async () => {
  const { gm, site } = await siteNight();
  await readyOffline(gm);
  await button(gm, 'Play Lucky Cat Pawn').click();
  await turn(gm).waitFor();
  site.deploy(NEXT);
  await toLobby(gm);
  await button(gm, 'Update').waitFor(SLOW);
  await release(gm).not.toContain(NEXT);
});

test("a guest's page keeps no copy of the app", async () => {
  const { site, open } = await siteNight();
  const phone = await open(`${site.url}#/join/cut-short`, PHONE);
  await textOf(phone.getByRole('main')).toContain('link');
  expect(await phone.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
});

test('a GM who is now a guest gets the latest release by reloading', async () => {
  const { gm: first, site } = await siteNight();
  await readyOffline(first);
  const guest = await windowBeside(first, `${site.url}#/join/cut-short`);
  await first.close();
  site.deploy(NEXT);
  await fetchUpdate(guest);
  await guest.reload({ waitUntil: 'commit' });
  await guest.locator('script[src*="assets-9-0-0"]').waitFor({ state: 'attached' });
});

test('Chromium can install it, and Install takes up its offer once', async () => {
  const site = await serveSite();
  const profile = await launchProfile(tempFolder());
  onTestFinished(() => Promise.all([profile.close(), site.stop()]));
  const gm = await profile.newPage();
  await gm.goto(site.url);
  await readyOffline(gm);
  const devTools = await profile.newCDPSession(gm);
  expect(await devTools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  expect(await devTools.send('Page.getAppManifest')).toMatchObject({ errors: [], manifest: { scope: site.url } });

  await gm.evaluate(() => {
    // The browser's own offer would open a dialog that no test can press.
    addEventListener('beforeinstallprompt', (offer) => offer.isTrusted && offer.stopImmediatePropagation(), true);
    const prompt = async () => Object.assign(window, { prompted: true });
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(gm, 'Install').click();
  await button(gm, 'Install').waitFor({ state: 'hidden' });
  expect(await gm.evaluate(() => window.prompted)).toBe(true);
});

test('a table and its Invite sheet contact only the site, and send no referrer', async () => {
  const { gm, site } = await siteNight();
  const contacted = [];
  gm.context().on('request', (request) => contacted.push(request.url()));
  gm.on('websocket', (socket) => contacted.push(socket.url()));
  await gm.addInitScript(() => {
    window.RTCPeerConnection = class {
      constructor() {
        throw new Error('A peer connection was made.');
      }
    };
  });
  await gm.reload();
  await button(gm, 'Play Dead Air').click();
  await button(gm, 'Invite').click();
  await gm.getByLabel('Link for The crew').waitFor();
  expect(contacted).toContain(site.url);
  expect(contacted.filter((url) => !url.startsWith(site.url))).toEqual([]);

  const [request] = await Promise.all([gm.waitForRequest(/sw\.js/), gm.evaluate(() => void fetch('sw.js'))]);
  expect(request.headers().referer ?? '').toBe('');
});

test('the page runs no script that is written into it', async () => {
  const site = await serveSite();
  const profile = await launchProfile(tempFolder());
  onTestFinished(() => Promise.all([profile.close(), site.stop()]));
  const page = await profile.newPage();
  await page.goto(site.url);
  await expect(page.addScriptTag({ content: 'window.ran = true' })).rejects.toThrow('Content Security Policy');
});

test('without JavaScript, the page says what it needs', async () => {
  const { site, open } = await siteNight();
  const page = await open(site.url, { javaScriptEnabled: false });
  expect(await page.getByRole('heading').innerText()).toBe('Paydata needs JavaScript');
});
