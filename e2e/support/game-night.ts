import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { RULE_SETS } from '../../src/rulesets/index.js';
import { startServer } from '../../src/server/server.js';
import { LAN } from '../../src/server/testing/servers.js';
import { launchChromium, PHONE_HOST } from './chromium.js';

const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true };

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

/** A server with an empty data folder and the GM at the lobby. */
export async function gameNight(seed = 'game night', ruleSets = RULE_SETS) {
  const data = mkdtempSync(join(tmpdir(), 'paydata-'));
  const serve = (port) => startServer(ruleSets, { port, data, newSeed: () => seed, findLan: () => LAN });
  let server = await serve(0);
  onTestFinished(async () => {
    await server.close();
    rmSync(data, { recursive: true });
  });
  const room = await roomAt(server.gmLink);
  return {
    ...room,
    stopServer: () => server.close(),
    async startServerAgain() {
      server = await serve(Number(new URL(room.gm.url()).port));
    },
  };
}

/** The GM's page, and a way to open everyone else's. A fault in any page fails the test. */
export async function roomAt(gmLink, gmSettings = {}) {
  const faults = [];
  const contexts = [];
  onTestFinished(async () => {
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  });

  async function open(link, device = LAPTOP) {
    const context = await browser.newContext({ ...device, reducedMotion: 'reduce' });
    contexts.push(context);
    reportFaults(context, (fault) => faults.push(fault));
    const page = await context.newPage();
    await page.goto(link);
    return page;
  }

  const gm = await open(gmLink, { ...LAPTOP, ...gmSettings });

  async function linkFor(name) {
    await button(gm, 'Invite').click();
    const link = await gm.getByLabel(`Link for ${name}`).inputValue();
    await button(gm, 'Close').click();
    return link.replace('127.0.0.1', PHONE_HOST);
  }

  return {
    gm,
    open,
    linkFor,
    phoneFor: async (name) => open(await linkFor(name), PHONE),
    crewScreen: async () => open(await linkFor('The crew')),
  };
}

/** By browser context, whether an address is answered by a mock. */
const stoodIn = new WeakMap();

/** A mock on loopback gets the page's requests under `real`, which never leave this machine. */
export function standIn(page, real, mock) {
  const isMocked = (url) => String(url).startsWith(`${real}/`);
  stoodIn.set(page.context(), isMocked);
  return page.context().route(isMocked, async (route) => {
    const response = await route.fetch({ url: route.request().url().replace(real, mock), maxRedirects: 0 });
    await route.fulfill({ response });
  });
}

/** A fault is an error in a page's console, or a request to any host but this machine. */
function reportFaults(context, report) {
  const requireLoopback = (request) => {
    const { hostname } = new URL(request.url());
    const isLocal = /^(|localhost|127\.0\.0\.\d+)$/.test(hostname) || hostname === PHONE_HOST;
    if (!isLocal && !stoodIn.get(context)?.(request.url())) report(`Contacted ${request.url()}`);
  };
  context.on('request', requireLoopback);
  context.on('page', (page) => {
    page.on('websocket', requireLoopback);
    page.on('pageerror', (thrown) => report(thrown.message));
    page.on('console', (message) => {
      // Refusals and a stopped server are logged by the browser itself, and some tests bring them about.
      const isNetwork = /^(Failed to load resource|WebSocket (connection|is already))/.test(message.text());
      if (message.type() === 'error' && !isNetwork) report(message.text());
    });
  });
}

/** Another tab or window of the same browser, which shares the page's storage. */
export async function windowBeside(page, link = page.url()) {
  const other = await page.context().newPage();
  await other.goto(link);
  return other;
}

export function button(page, name) {
  return page.getByRole('button', { name, exact: typeof name === 'string' });
}

/** Presses a button in the GM's More menu, or picks an option of a list there. */
export async function fromMore(gm, name, option?) {
  const menu = gm.getByRole('region', { name: 'More', exact: true });
  if (!(await menu.isVisible())) await button(gm, 'More').click();
  if (option) await menu.getByLabel(name).selectOption(option);
  else await button(menu, name).click();
}

export function turn(page) {
  return page.getByRole('region', { name: 'What to do' });
}

/** Opens the whole log on a TV, which otherwise shows only the last lines. */
export async function wholeLog(tv) {
  await button(tv, 'Show the whole log').click();
  return tv.getByRole('dialog').getByRole('log');
}

export function edgesOf(locator) {
  return locator.evaluate((element) => element.getBoundingClientRect().toJSON());
}

export function textOf(locator) {
  return expect.poll(() => locator.innerText());
}

/** Opens every roll in a page's log to its sum, once the one with this label is there. */
export async function withSums(page, label) {
  const log = page.getByRole('log');
  await log.locator('.roll', { hasText: label }).first().waitFor();
  const closed = log.locator('.roll:not([open]) > summary');
  while ((await closed.count()) > 0) await closed.first().click();
  return log;
}

/** Taps a button among the actions or answers, and waits for the table's reply. */
export async function tap(page, name, confirms = false) {
  const before = await turn(page).locator('> div').elementHandle();
  const target = turn(page).getByRole('button', { name, includeHidden: true }).first();
  const fold = turn(page).locator('details:not([open])', {
    has: page.getByRole('button', { name, includeHidden: true }),
  });
  if (!(await target.isVisible())) await fold.first().locator('summary').click();
  await target.click();
  if (confirms) await page.getByRole('dialog').getByRole('button').last().click();
  await before.waitForElementState('hidden');
}

/** Each phone does what the autopilot would, until `isDone`. One whose turn has passed meanwhile just looks again. */
export async function playUntil(phones, isDone) {
  while (!(await isDone())) {
    for (const phone of phones) {
      const pick = phone.getByRole('dialog').getByRole('button').last();
      for (const target of [button(phone, 'Hint'), button(phone, 'Do that'), pick])
        await target.evaluateAll((found) => found[0]?.click());
    }
  }
}

export async function useRealDice(phone, hacker) {
  await button(phone, new RegExp(`^${hacker}`)).click();
  const real = phone.getByRole('checkbox', { name: 'I roll real dice' });
  await real.click();
  await expect.poll(() => real.isChecked()).toBe(true);
  await button(phone, 'Close').click();
}

export async function typeDice(page, faces) {
  await page.getByLabel(/^What your (dice|cards) show/).fill(faces);
  await tap(page, /^Enter$/);
}

export async function chooseFile(page, name, file) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, name).click();
  await (await chooser).setFiles(file);
}

export function openFile(gm, name, text) {
  return chooseFile(gm, 'Open a scenario file', { name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

export async function expectAccessible(page) {
  // On a phone, a dialog that focuses a field stays unseen while it waits for the keyboard.
  await page.waitForFunction(() =>
    [...document.querySelectorAll('[role=dialog]')].every((dialog) =>
      dialog.checkVisibility({ opacityProperty: true }),
    ),
  );
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([]);
}
