import { expect, test } from 'vitest';
import { editingTheShop, tab } from './support/editor.js';
import { button, edgesOf, expectAccessible, gameNight, PHONE, tap, textOf, turn } from './support/game-night.js';
import { siteNight } from './support/site.js';

const link = (page, name) => page.getByRole('link', { name, exact: typeof name === 'string' });
const sought = (page) => page.locator('[aria-current=location]');
const searchBox = (page) => page.getByRole('searchbox', { name: 'Search the manual' });
const fetched = (page) => page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));

async function manualAt(place, device) {
  const { gm, open } = await gameNight();
  return open(`${new URL(gm.url()).origin}/#/manual${place}`, device);
}

async function expectInSight(page, words) {
  await textOf(sought(page)).toMatch(words);
  const { top, left, right } = await edgesOf(sought(page));
  const { width, height } = page.viewportSize();
  expect(top).toBeGreaterThan((await edgesOf(searchBox(page))).bottom);
  expect(top).toBeLessThan(height - 60);
  expect([left >= 0, right <= width]).toEqual([true, true]);
}

test('the lobby leads to the manual, whose links lead from page to page and back', async () => {
  const { gm } = await gameNight();
  await link(gm, 'Manual').click();
  await link(gm, 'Heists').waitFor();
  await expectAccessible(gm);
  await link(gm, 'Heists').click();
  await link(gm.getByRole('article'), 'GURPS').click();
  await textOf(gm.locator(':focus')).toBe('Heists');
  expect(gm.url()).toMatch(/#\/manual\/gurps\/heists$/);
  expect((await fetched(gm)).join().match(/page-(heists|gurps|savage)|passages/g)).toEqual([
    'page-heists',
    'page-gurps',
  ]);
  await expectAccessible(gm);
  await button(gm, 'Switch to light colors').click();
  await expectAccessible(gm);
  await gm.goBack();
  await textOf(gm.getByRole('heading', { level: 1 })).toBe('Heists');
  await link(gm, 'Back to the scenarios').click();
  await button(gm, 'Play Cold Chain').waitFor();
});

test('a search forgives a typo, is worked by keyboard, and leads to the row', async () => {
  const page = await manualAt('');
  await searchBox(page).fill('<b>zzzqqq</b>');
  await textOf(page.getByRole('status')).toContain('Nothing matches "<b>zzzqqq</b>"');
  await searchBox(page).fill('skilwire');
  await textOf(page.locator('mark').first()).toBe('Skillwire');
  await expectAccessible(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expectInSight(page, /^Skillwire/);
  await page.reload();
  await expectInSight(page, /^Skillwire/);
});

test('an address that names no page shows the contents, and one that names no passage shows its section', async () => {
  const page = await manualAt('/constructor', PHONE);
  await page.getByText('The manual has no page called "constructor".').waitFor();
  await page.goto(page.url().replace('constructor', 'savage/actions/"]'));
  await textOf(page.locator(':focus')).toBe('Actions');
});

test("a rule link opens its row over a phone's table, and stays open while the run moves on", async () => {
  const { gm, phoneFor } = await gameNight();
  await button(gm, 'Play Cold Chain').click();
  const phone = await phoneFor('Marrow');
  const seat = phone.url();
  await button(phone, 'About Ping the area').waitFor();
  expect((await fetched(phone)).join()).not.toMatch(/places-|page-savage|reader|passages/);
  await button(phone, 'About Ping the area').click();
  await link(phone, 'Rule').click();
  await expectInSight(phone, /^Ping the area/);
  await expectAccessible(phone);

  await tap(gm, /^Ping the area/);
  await phone.locator('.roll').first().waitFor();
  await expectInSight(phone, /^Ping the area/);
  await link(phone, 'Contents').click();
  await button(phone, 'Back').click();
  await expectInSight(phone, /^Ping the area/);
  await button(phone, 'Close').click();
  await turn(phone).waitFor();

  await phone.locator('.roll summary').first().click();
  await link(phone.getByRole('log'), 'Rule').click();
  await expectInSight(phone, /^Ping the area/);
  expect(phone.url()).toBe(seat);
});

test('a check in the calculator leads to its rule', async () => {
  const { gm, open } = await gameNight();
  const page = await open(`${new URL(gm.url()).origin}/#/calculator/gurps.trace`);
  await link(page, 'Rule').click();
  await expectInSight(page, /^How does a trace work/);
});

test('a house rule in the editor leads to its row', async () => {
  const { gm } = await editingTheShop();
  await tab(gm, 'Rules');
  await gm.locator('summary', { hasText: 'House rules' }).click();
  await link(gm.locator('.field', { hasText: 'Logout penalty' }), 'Rule').click();
  await expectInSight(gm, /^logoutPenalty/);
});

test('the static site searches and shows pages that were never opened, once its host is gone', async () => {
  const { gm, site } = await siteNight();
  await gm.getByText('Ready to use offline').waitFor({ timeout: 60_000 });
  await site.stop();
  await gm.reload();
  await link(gm, 'Manual').click();
  await searchBox(gm).fill('dumpshock');
  await link(gm, /Dumpshock is Stun/).click();
  await expectInSight(gm, /^Dumpshock is Stun/);
});
