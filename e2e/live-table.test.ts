import { expect, test } from 'vitest';
import { TWO_HACKERS } from '../src/table/testing/scenarios.js';
import { PHONE_HOST } from './support/chromium.js';
import {
  button,
  expectAccessible,
  fromMore,
  gameNight,
  openFile,
  PHONE,
  tap,
  textOf,
  turn,
  typeDice,
  useRealDice,
  wholeLog,
} from './support/game-night.js';

const log = (page) => page.getByRole('log');
const map = (page) => page.getByRole('region', { name: 'Map' });
const link = (page, name) => page.getByRole('link', { name, exact: true });

async function twoWaysIn() {
  const night = await gameNight();
  await night.gm.goto(night.gm.url().replace('127.0.0.1', PHONE_HOST));
  await openFile(night.gm, 'job.yaml', TWO_HACKERS);
  return night;
}

test('a GM, two phones and the crew play a run over plain HTTP, through a disconnect and an undo', async () => {
  const { gm, phoneFor, crewScreen } = await twoWaysIn();
  const [ada, bo, crew] = [await phoneFor('Ada'), await phoneFor('Bo'), await crewScreen()];
  const everyone = [gm, ada, bo, crew];
  for (const page of everyone) expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await useRealDice(ada, 'Ada');
  await useRealDice(bo, 'Bo');

  await tap(ada, /^Breach Lobby/);
  await expectAccessible(ada);
  await typeDice(ada, '5 3');
  await textOf(map(crew)).toContain('Vault');
  await tap(bo, /^Ping/);
  await typeDice(bo, '3 5');
  await tap(bo, /^Identify/);
  expect(await bo.content()).not.toContain('Vault');

  await ada.context().setOffline(true);
  await textOf(ada.getByRole('alert')).toContain('Offline');
  await expectAccessible(ada);
  await typeDice(bo, '3 7');
  await textOf(gm.getByRole('banner')).toContain('Round 2');
  await textOf(ada.getByRole('banner')).toContain('Round 1');
  await ada.context().setOffline(false);
  await textOf(ada.getByRole('banner')).toContain('Round 2');
  await textOf(ada.getByRole('alert')).toBe('');

  await textOf(await wholeLog(crew)).toContain('Identify');
  await button(gm, 'Undo').click();
  for (const page of everyone) await textOf(log(page).last()).not.toContain('Identify');
  await button(crew, 'Close').click();
  for (const page of everyone) await textOf(page.getByRole('banner')).toContain('Round 1');
  await typeDice(bo, '2 7');
  for (const page of everyone) await expectAccessible(page);

  await tap(ada, /^Secure Logout/i);
  await typeDice(ada, '7 2');
  await tap(bo, /^Walk away/);
  for (const page of everyone) {
    await textOf(page.getByRole('main')).toMatch(/Run won/i);
    await expectAccessible(page);
  }
  for (const page of [ada, bo, crew]) expect(await page.content()).not.toMatch(/butler|All to the cat/);
});

test('"Let phones join" gives links that work on the local network, and a revoked one stops working', async () => {
  const { gm, open } = await twoWaysIn();
  await button(gm, 'Invite').click();
  await expectAccessible(gm);
  await button(gm, 'Let phones join').click();
  await gm.getByRole('img', { name: 'QR code for Ada' }).waitFor();
  await expectAccessible(gm);
  const adasLink = () => gm.getByLabel('Link for Ada').inputValue();
  const first = await adasLink();
  const phone = await open(first, PHONE);
  await textOf(turn(phone)).toContain('Breach Lobby');
  await gm.getByRole('heading', { name: 'Ada hacker Connected' }).waitFor();

  await button(gm, "Revoke Ada's link").click();
  await expectAccessible(gm);
  await button(gm, 'Revoke it').click();
  await textOf(phone.getByRole('main')).toContain('The GM has revoked this link');
  await expectAccessible(phone);
  await expect.poll(adasLink).not.toBe(first);
  await phone.goto(await adasLink());
  await textOf(turn(phone)).toContain('Breach Lobby');
});

test('a phone on the local network comes back by itself after a restart, until the GM shuts phones out', async () => {
  const { gm, open, stopServer, startServerAgain } = await twoWaysIn();
  await button(gm, 'Invite').click();
  await button(gm, 'Let phones join').click();
  await gm.getByRole('img', { name: 'QR code for Ada' }).waitFor();
  const phone = await open(await gm.getByLabel('Link for Ada').inputValue(), PHONE);
  await textOf(turn(phone)).toContain('Breach Lobby');
  await stopServer();
  await textOf(phone.getByRole('alert')).toContain('Offline');
  await startServerAgain();
  await textOf(phone.getByRole('alert')).toBe('');
  await tap(phone, /^Breach Lobby/);

  await textOf(gm.getByRole('alert')).toBe('');
  await button(gm, 'Stop letting phones join').click();
  await button(gm, 'Stop it').click();
  await textOf(phone.getByRole('alert')).toContain('Offline');
  await button(gm, 'Let phones join').waitFor();
});

test('the GM sees as any seat just what that seat sees, from a laptop or a phone', async () => {
  const { gm, open } = await twoWaysIn();
  await textOf(map(gm)).toContain('Attic');
  const pocket = await open(gm.url(), PHONE);

  await fromMore(gm, 'See as', 'Bo');
  await textOf(map(gm)).toBe('The map fills in as the hacker finds things.');
  await gm.getByLabel('See as').selectOption('The crew');
  await textOf(gm.getByRole('main')).toMatch(/Two Ways In.*Lobby/is);
  expect(await gm.content()).not.toMatch(/Attic|butler/);
  await expectAccessible(gm);
  await link(gm, 'Back to GM').click();
  await textOf(map(gm)).toContain('Attic');

  await button(pocket, 'Invite').click();
  await link(pocket, 'See as Ada').click();
  await link(pocket, 'Back to GM').waitFor();
  await tap(pocket, /^Breach Lobby/);
  await textOf(log(gm)).toContain('Breach Lobby');
  await expectAccessible(pocket);
  expect(await pocket.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});
