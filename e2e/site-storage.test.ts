import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PHONE_HOST } from './support/chromium.js';
import { card, downloaded, saved, type } from './support/editor.js';
import { button, textOf, turn, typeDice } from './support/game-night.js';
import { siteNight } from './support/site.js';
import { backRoom, databaseName, dumpDatabase, loadDatabase } from './support/tabs.js';

const FORMAT_1 = JSON.parse(readFileSync(new URL('./support/site-format-1.json', import.meta.url), 'utf8'));

const ROOM = 2_000_000;

async function leaveTheHost(page, site) {
  await page.goto(`${site.url}#/calculator`);
  await page.reload();
}

/** A browser that has this database, and has not run Paydata since. */
async function browserWith(dump) {
  const { gm, site } = await siteNight();
  await leaveTheHost(gm, site);
  await loadDatabase(gm, databaseName(site), dump);
  await gm.goto(`${site.url}#/gm/here`);
  return { gm, site };
}

test('a database of format 1 opens with its table, its links and its library', async () => {
  const { gm, site } = await browserWith(FORMAT_1);
  await gm.getByRole('link', { name: /^Shop/ }).click();
  await card(gm, 'Lobby').waitFor();
  await type(gm, 'Name', 'Foyer');
  await saved(gm);
  const [, { secret }] = FORMAT_1.stores.links.rows.find(([[, seat]]) => seat.startsWith('hacker'));
  await gm.goto(`${site.url}#/seat/${secret}`);
  await typeDice(gm, '5 2');
  await textOf(gm.getByRole('log')).toMatch(/Breach.*Backdoor/s);
});

test('a table is kept as it was when it is upgraded', async () => {
  const old = structuredClone(FORMAT_1);
  const [[id, row]] = old.stores.tables.rows;
  row.stateVersion.game = 1;
  const { gm, site } = await browserWith(old);
  await gm.getByRole('link', { name: /^The Back Room/ }).waitFor();
  const { tables, originals } = (await dumpDatabase(gm, databaseName(site))).stores;
  expect(tables.rows).toMatchObject([[id, { playedAt: row.playedAt }]]);
  expect(tables.rows[0][1].stateVersion.game).toBeGreaterThan(1);
  const [[, original]] = originals.rows;
  expect(JSON.parse(original)).toMatchObject({
    stateVersion: row.stateVersion,
    entries: old.stores.entries.rows.map(([, entry]) => JSON.parse(entry)),
  });
});

test('a newer database is refused by name, and left as it is', async () => {
  const newer = { ...FORMAT_1, version: 99 };
  const { gm, site } = await browserWith(newer);
  await gm.getByText(/saved by a newer Paydata/).waitFor();
  expect(await dumpDatabase(gm, databaseName(site))).toEqual(newer);
});

test('a host makes way for a newer release that upgrades the database, and says so', async () => {
  const { gm, site } = await backRoom();
  await gm.evaluate((name) => void indexedDB.open(name, 99), databaseName(site));
  await gm.getByText(/saved by a newer Paydata/).waitFor();
});

test('a table whose data the browser erases is closed, and the lobby starts afresh', async () => {
  const { gm, site } = await backRoom();
  const debug = await gm.context().newCDPSession(gm);
  await debug.send('Storage.clearDataForOrigin', { origin: new URL(site.url).origin, storageTypes: 'indexeddb' });
  await gm.getByText('This table is not in this browser').waitFor();
  await gm.getByRole('link', { name: 'Back to the lobby' }).click();
  await button(gm, 'Play Lucky Cat Pawn').click();
  await turn(gm).waitFor();
});

/** A browser whose disk has filled up since it last ran Paydata. */
async function fullBrowser() {
  // Saving the offline copy would use up the room.
  const { gm, site } = await siteNight({ serviceWorkers: 'block' });
  await leaveTheHost(gm, site);
  const debug = await gm.context().newCDPSession(gm);
  const { origin } = new URL(site.url);
  const allow = (quotaSize) => debug.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
  // Chromium remembers how much room was left, and asks again only for a write that is larger.
  await debug.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
  await allow(ROOM);
  await loadDatabase(gm, databaseName(site), FORMAT_1);
  await allow(1);
  const refusal = await gm.evaluate(
    ([name, size]) =>
      new Promise((resolve) => {
        indexedDB.open(name).onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction('settings', 'readwrite');
          transaction.objectStore('settings').put('x'.repeat(size), 'filler');
          transaction.onabort = transaction.oncomplete = () => resolve(transaction.error?.name);
          database.close();
        };
      }),
    [databaseName(site), 2 * ROOM],
  );
  expect(refusal).toBe('QuotaExceededError');
  await gm.goto(`${site.url}#/gm/here`);
  return { gm, site, freeSpace: () => allow(undefined) };
}

test('a full disk is reported and changes nothing, and play goes on once there is room', async () => {
  const { gm, site, freeSpace } = await fullBrowser();
  await gm.getByRole('link', { name: /^The Back Room/ }).click();
  await gm.getByLabel(/^What your dice show/).fill('5 2');
  await button(gm, 'Enter').click();
  await gm.getByText(/The disk is full.*nothing has changed/).waitFor();
  expect(await dumpDatabase(gm, databaseName(site))).toEqual(FORMAT_1);

  await freeSpace();
  await typeDice(gm, '5 2');
  await gm.reload();
  await textOf(turn(gm)).toContain('Datamine');
});

test('on a full disk a table can still be exported and deleted', async () => {
  const { gm, site } = await fullBrowser();
  expect(await downloaded(gm, () => button(gm, /^Export The Back Room/).click())).toContain('Nobody works Sundays.');
  await button(gm, /^Delete The Back Room/).click();
  await gm.getByRole('dialog').getByRole('button').last().click();
  await gm.getByRole('link', { name: /^The Back Room/ }).waitFor({ state: 'detached' });
  const { tables, scenarios, entries, links } = (await dumpDatabase(gm, databaseName(site))).stores;
  expect([tables, scenarios, entries, links].flatMap(({ rows }) => rows)).toEqual([]);
});

test('plain HTTP gets a page that asks for HTTPS', async () => {
  const { site, open } = await siteNight();
  const page = await open(`${site.url.replace('127.0.0.1', PHONE_HOST)}#/gm/here`);
  await page.getByText(/an address that starts with https/).waitFor();
  await page.goto(page.url().replace('gm/here', 'seat/secret'));
  await page.getByText(/an address that starts with https/).waitFor();
  await page.getByRole('heading', { name: 'This seat is closed' }).waitFor();
});

test.each([
  ['has no IndexedDB', () => Object.defineProperty(window, 'indexedDB', { value: undefined })],
  ['has no Web Locks', () => delete Navigator.prototype.locks],
  [
    'forbids storage',
    () => {
      IDBFactory.prototype.open = () => {
        throw new DOMException('Denied', 'SecurityError');
      };
    },
  ],
])('a browser that %s gets a page that says so', async (_, cripple) => {
  const { gm } = await siteNight();
  await gm.addInitScript(cripple);
  await gm.reload();
  await gm.getByText(/does not let Paydata store anything/).waitFor();
});
