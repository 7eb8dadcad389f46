import { gzipSync } from 'node:zlib';
import { sumBy } from 'es-toolkit';
import { expect, test } from 'vitest';
import { qrCode, squaresAcross } from '../src/web/seats/qr-code.js';
import { button, edgesOf, expectAccessible, playUntil, textOf, turn, windowBeside } from './support/game-night.js';
import { startNostrRelay } from './support/nostr-relay.js';
import {
  connectionsOf,
  DIRECT,
  linkFor,
  nameServers,
  openRemotePlay,
  remoteNight,
  startPaydataRelay,
  stopRemotePlay,
} from './support/remote-night.js';
import { builtSite } from './support/site-server.js';

const main = (page) => page.getByRole('main');
const sheet = (page) => page.getByRole('dialog');
const toasts = (page) => page.locator('.toasts');

const scriptsOf = (page) =>
  page.evaluate(() =>
    performance.getEntriesByType('resource').flatMap(({ name }) => /assets\/.*\.js$/.exec(name) ?? []),
  );

/** A hacker and a newcomer play to the debrief, through a reload of the GM's tab. */
async function playHeist({ gm, phone }) {
  const [hackers, shared] = [await linkFor(gm, 'Marrow'), await linkFor(gm, 'The crew')];
  await button(gm, 'Close').click();
  const [marrow, zed] = [await phone(hackers), await phone(shared)];
  await zed.getByLabel('Your name').fill('Zed');
  await button(zed, 'Join').tap();
  await textOf(turn(zed)).toContain('Keep watch');
  await textOf(turn(marrow)).toContain('Ping');
  const phones = [marrow, zed];

  await playUntil(phones, async () => /Marrow · /.test(await gm.getByRole('log').innerText()));
  const table = gm.url();
  await gm.goto('about:blank');
  for (const page of phones) await textOf(toasts(page)).toContain('The GM’s tab is');
  await gm.goto(table);
  for (const page of phones) await textOf(toasts(page)).not.toContain('Offline');
  await gm.reload();

  await playUntil(phones, () => gm.locator('.debrief').isVisible());
  const ending = await gm.locator('.debrief').getByRole('heading').first().innerText();
  for (const page of phones) await textOf(page.locator('.debrief')).toContain(ending);
  await textOf(gm.getByRole('log')).toContain('Zed · ');
  return { marrow, zed, shared };
}

test("a heist is played over direct connections, through a reload of the GM's tab", async () => {
  const [night, nostr] = [await remoteNight(), await startNostrRelay()];
  await openRemotePlay(night.gm, { signalling: nostr.url });
  const { marrow, zed, shared } = await playHeist(night);
  expect([...night.named]).toEqual([nostr.url, DIRECT]);

  // One socket, and a connection to the host but none to the other phone.
  await connectionsOf(marrow).toBe(2);
  const site = builtSite();
  expect(sumBy(await scriptsOf(marrow), (path) => gzipSync(site.get(path)).length)).toBeLessThan(250_000);
  expect(await marrow.evaluate(() => indexedDB.databases())).toEqual([]);

  const own = zed.url();
  await zed.goto(shared);
  await zed.getByRole('link', { name: 'Go back to playing Zed' }).tap();
  await zed.locator('.debrief').waitFor();
  expect(zed.url()).toBe(own);
}, 400_000);

test("with no direct path, a heist is played through a Paydata relay, and a reload of the GM's tab", async () => {
  const night = await remoteNight({ blocksDirect: true });
  const [nostr, relay] = [await startNostrRelay(), await startPaydataRelay()];
  await openRemotePlay(night.gm, { signalling: nostr.url, relay: relay.url });
  await textOf(sheet(night.gm)).toContain('2 of 2 relays reached');
  await playHeist(night);
  expect(night.named).toEqual(new Set([nostr.url, relay.url, DIRECT]));
}, 400_000);

test('nobody is contacted until the GM opens remote play, or after the GM stops it', async () => {
  const [{ gm, phone, named, site }, nostr] = [await remoteNight(), await startNostrRelay()];
  await textOf(sheet(gm)).toMatch(/nos\.lol.*stun\.l\.google\.com.*each other’s IP address/s);
  await gm.getByText('Use other servers').click();
  await gm.getByLabel('Paydata relay').fill('http://127.0.0.1');
  await button(gm, 'Save the servers').click();
  await textOf(sheet(gm).getByRole('alert')).toContain('"http://127.0.0.1" is not a Paydata relay');
  await expectAccessible(gm);
  await nameServers(gm, { signalling: nostr.url });
  expect(await sheet(gm).innerText()).not.toMatch(/nos\.lol|google/);
  expect(named.size).toBe(0);

  await button(gm, 'Open remote play').click();
  await textOf(sheet(gm)).toContain('1 of 1 relay reached');
  await gm.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(gm, "Copy Marrow's link").click();
  await textOf(sheet(gm)).toContain('Copied');
  const link = await gm.evaluate(() => navigator.clipboard.readText());
  expect(link).toContain(`${site.url}#/join/`);
  await expectAccessible(gm);
  const marrow = await phone(link);
  await textOf(turn(marrow)).toContain('Ping');

  await stopRemotePlay(gm);
  await connectionsOf(gm).toBe(0);
  await textOf(toasts(marrow)).toContain('The GM’s tab is not there');
  await expectAccessible(marrow);
  await button(marrow, 'Hide the reason').tap();
  await textOf(toasts(marrow)).toBe('Offline. Trying to reconnect…');
  const local = await gm.context().newPage();
  await local.goto(link);
  await textOf(turn(local)).toContain('Ping');
  await connectionsOf(local).toBe(0);

  await button(gm, 'Open remote play').click();
  await textOf(toasts(marrow)).toBe('');
  await gm.goto(site.url);
  await stopRemotePlay(gm);
  await connectionsOf(gm).toBe(0);
});

test('a link sent before remote play is open says so, to the GM and to the player', async () => {
  const { gm, phone } = await remoteNight();
  await textOf(sheet(gm)).toContain('Do not send this yet');
  for (const link of [await linkFor(gm, 'Marrow'), gm.url()])
    await textOf(main(await phone(link))).toContain('ask them to press Invite, open remote play');
});

test("the TV's code can be scanned in a small window, and Invite leads to help with connecting", async () => {
  const [{ gm }, nostr, relay] = [await remoteNight(), await startNostrRelay(), await startPaydataRelay()];
  await openRemotePlay(gm, { signalling: nostr.url, relay: relay.url });
  const shared = await linkFor(gm, 'The crew');
  const tv = await windowBeside(gm, shared);
  await tv.setViewportSize({ width: 1100, height: 700 });
  const { width, right } = await edgesOf(tv.getByRole('img', { name: 'QR code to join the crew' }));
  expect(width / squaresAcross(shared)).toBeGreaterThan(3);
  expect(right).toBeLessThan(1100);

  await gm.getByRole('link', { name: 'If a player cannot connect' }).click();
  await gm.getByRole('heading', { name: 'When a player cannot connect' }).waitFor();
});

test("remote play outlasts sleep, a cancelled unload and the host's tab, and a revoked link hangs up", async () => {
  const [{ gm, phone }, nostr] = [await remoteNight(), await startNostrRelay()];
  await openRemotePlay(gm, { signalling: nostr.url });
  const [link, shared] = [await linkFor(gm, 'Marrow'), await linkFor(gm, 'The crew')];
  const [tv] = await Promise.all([gm.context().waitForEvent('page'), gm.getByLabel("Open The crew's link").click()]);
  expect(await tv.getByRole('img', { name: 'QR code to join the crew' }).getAttribute('src')).toBe(qrCode(shared));
  const marrow = await phone(link);
  await textOf(turn(marrow)).toContain('Ping');

  const debug = await gm.context().newCDPSession(gm);
  await debug.send('Debugger.enable');
  await debug.send('Debugger.pause');
  await expect.poll(() => toasts(marrow).innerText(), { timeout: 60_000 }).toContain('The GM’s tab is');
  await debug.detach();
  await textOf(toasts(marrow)).toBe('');

  await gm.evaluate(() => dispatchEvent(new Event('beforeunload')));
  await textOf(toasts(marrow)).toContain('The GM’s tab is');
  await textOf(toasts(marrow)).toBe('');

  const table = gm.url();
  await gm.close();
  await connectionsOf(tv).toBe(2);
  await tv.goto(table);
  await button(tv, /Invite$/).click();
  await button(tv, "Revoke Marrow's link").click();
  await button(tv, 'Revoke it').click();
  await marrow.getByRole('heading', { name: 'This seat is closed' }).waitFor();
  await connectionsOf(marrow).toBe(0);
  await marrow.reload();
  await textOf(main(marrow)).toContain('This link does not open any seat');
  await marrow.goto(await linkFor(tv, 'Marrow'));
  await textOf(turn(marrow)).toContain('Ping');
});

test('an impostor in the room is named as one, and does not keep a phone from the GM', async () => {
  const [{ gm, anotherGm, phone }, nostr] = [await remoteNight(), await startNostrRelay()];
  /** Has the page give out `point` as its public key, or else notes its own. */
  const watchKey = (point) => {
    const exportKey = crypto.subtle.exportKey.bind(crypto.subtle);
    crypto.subtle.exportKey = async (format, key) => {
      const raw = await exportKey(format, key);
      if (key.algorithm.name !== 'ECDSA') return raw;
      globalThis.point = point ?? [...new Uint8Array(raw)];
      return Uint8Array.from(globalThis.point).buffer;
    };
  };
  await gm.evaluate(watchKey);
  await openRemotePlay(gm, { signalling: nostr.url });
  const link = await linkFor(gm, 'Marrow');
  await stopRemotePlay(gm);
  const impostor = await anotherGm();
  await impostor.evaluate(watchKey, await gm.evaluate(() => globalThis.point));
  await openRemotePlay(impostor, { signalling: nostr.url });

  const marrow = await phone(link);
  await textOf(main(marrow)).toContain('could not prove to be the GM');
  await button(gm, 'Open remote play').click();
  await textOf(turn(marrow)).toContain('Ping');
});

test('a phone says why it cannot connect, and gets in once the GM names a relay', async () => {
  const [{ gm, phone, named }, nostr] = [await remoteNight({ blocksDirect: true }), await startNostrRelay()];
  await openRemotePlay(gm, { signalling: nostr.url });
  const link = await linkFor(gm, 'Marrow');
  const marrow = await phone(link.slice(0, -1));
  await textOf(main(marrow)).toContain('This link is cut short');
  await marrow.goto(link.replace(/join\/./, 'join/!'));
  await textOf(main(marrow)).toContain('This link cannot be used');
  await connectionsOf(marrow).toBe(0);

  await marrow.goto(link);
  await textOf(main(marrow)).toContain(`looking for the GM through 127.0.0.1:${nostr.port}`);
  await textOf(main(marrow)).toMatch(/no direct path.*ask the GM to name a Paydata relay/);
  await expectAccessible(marrow);
  await nostr.close();
  await textOf(sheet(gm).getByRole('alert')).toContain('No signalling relay can be reached');
  await marrow.reload();
  await textOf(main(marrow)).toContain('No signalling relay can be reached');
  await marrow.context().setOffline(true);
  await textOf(main(marrow)).toContain('This device has no network');
  await marrow.context().setOffline(false);

  await startNostrRelay(nostr.port);
  const relay = await startPaydataRelay();
  await nameServers(gm, { signalling: nostr.url, relay: relay.url });
  await marrow.goto(await linkFor(gm, 'Marrow'));
  await textOf(turn(marrow)).toContain('Ping');
  expect(named).toContain(relay.url);
});

test('"use only my relay" contacts nobody else and loads no Trystero, and another release plays on', async () => {
  const [{ gm, phone, named, site }, relay] = [await remoteNight(), await startPaydataRelay()];
  await nameServers(gm, { signalling: 'ws://127.0.0.1:1', relay: relay.url });
  await gm.getByText('Use other servers').click();
  await gm.getByLabel(/^Use only my relay/).check();
  await button(gm, 'Open remote play').click();
  await textOf(sheet(gm).getByRole('alert')).toContain('Save them first');
  await button(gm, 'Save the servers').click();
  await gm.getByText('Saved.').waitFor();
  await button(gm, 'Open remote play').click();
  await textOf(sheet(gm)).toContain('1 of 1 relay reached');
  const marrow = await phone(await linkFor(gm, 'Marrow'));
  await textOf(turn(marrow)).toContain('Ping');
  expect([...named]).toEqual([relay.url]);
  const files = builtSite();
  const hasTrystero = (path) => files.get(path).includes('incompatible action protocol version');
  expect([...files.keys()].some(hasTrystero)).toBe(true);
  for (const page of [gm, marrow]) expect((await scriptsOf(page)).filter(hasTrystero)).toEqual([]);

  site.deploy('9.0.0+0000000');
  await marrow.reload();
  await textOf(toasts(marrow)).toContain('This page has Paydata 9.0.0+0000000, and the tab that runs the table has 0.');
  await textOf(turn(marrow)).toContain('Ping');
});
