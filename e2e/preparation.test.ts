import { expect, test } from 'vitest';
import { card, downloaded, editingTheShop, pick, SHOP, saved, tab, type, upload } from './support/editor.js';
import { button, expectAccessible, gameNight, tap, textOf, turn } from './support/game-night.js';

const SLOW = { timeout: 60_000 };

test('from an empty library, five clicks reach the first roll of a generated network', async () => {
  const { gm } = await gameNight();
  await button(gm, 'Generate a network').click();
  await expectAccessible(gm);
  await gm.getByRole('dialog').getByLabel('Savage Worlds', { exact: true }).click();
  await button(gm, 'Generate').click();
  await button(gm, 'Play').click(SLOW);
  await turn(gm).getByRole('button').first().click();
  await gm.locator('.roll').first().waitFor();
});

test("one tap opens a door's run, for the library's hacker", async () => {
  const { gm } = await gameNight();
  await pick(gm, 'New hacker', 'GURPS');
  await type(gm, 'Computer Hacking', '16');
  await gm.getByLabel('Name', { exact: true }).first().fill('Ada');
  await expectAccessible(gm);
  await gm.getByRole('link', { name: 'Back to the lobby' }).click();
  await gm.getByRole('link', { name: /^Ada/ }).waitFor();
  await button(gm, 'Just a door, in GURPS').click();
  await turn(gm).waitFor(SLOW);
  await textOf(gm.locator('body')).toMatch(/Ada\s+Sheet and dice.*Let the crew in/s);
});

test('a scenario is built by hand and played, and editing it leaves the run alone', async () => {
  const { gm } = await gameNight();
  await pick(gm, 'New scenario', 'Savage Worlds');
  await button(gm, 'Add a node').click();
  await type(gm, 'Name', 'Office');
  await button(gm, 'Add to Files').click();
  await type(gm, 'Name', 'Ledger');
  await expectAccessible(gm);
  await tab(gm, 'Job');
  await type(gm, 'Title', 'By hand');
  await button(gm, 'Add to Objectives').click();
  await textOf(button(gm, /^Won/)).toMatch(/\d+%/);
  await button(gm, 'What the player first sees').click();
  await textOf(gm.getByRole('dialog')).toContain('Download Ledger, on Office');
  await button(gm, 'Close').click();

  const editor = gm.url();
  await button(gm, 'Play').click();
  await tap(gm, /^Ping/);
  const table = gm.url();
  await gm.goto(editor);
  await tab(gm, 'Job');
  await type(gm, 'Title', 'Changed');
  await saved(gm);
  await gm.goto(table);
  await gm.getByRole('heading', { name: 'By hand' }).waitFor();
});

test('nodes are moved, linked and deleted by pointer and by keyboard, and undone', async () => {
  const { gm } = await editingTheShop();
  const links = gm.getByRole('group', { name: /^Link from/ });
  const file = () => downloaded(gm, () => button(gm, 'Download').click());
  await button(gm, 'Add a node').click();
  await card(gm, 'Node 1').waitFor();
  await card(gm, 'Office').locator('.source').dragTo(card(gm, 'Node 1').locator('.target'));
  await expect.poll(() => links.count()).toBe(3);
  await button(gm, 'Undo').click();
  await card(gm, 'Office').press('Enter');
  await gm.getByLabel('Links', { exact: true }).selectOption('Node 1');
  await expect.poll(() => links.count()).toBe(3);
  await gm.getByRole('group', { name: 'Link from Office to Node 1' }).press('Enter');
  await gm.keyboard.press('Delete');
  await expect.poll(() => links.count()).toBe(2);

  const { x, y } = await card(gm, 'Lobby').boundingBox();
  await gm.mouse.move(x + 40, y + 20);
  await gm.mouse.down();
  await gm.mouse.move(x + 40, y + 140, { steps: 5 });
  await gm.mouse.up();
  await button(gm, 'Tidy').waitFor();
  const moved = await file();
  expect(moved.match(/position/g)).toHaveLength(3);
  await card(gm, 'Lobby').press('ArrowDown');
  expect(await file()).not.toBe(moved);
  await button(gm, 'Tidy').click();
  expect(await file()).not.toContain('position');

  await card(gm, 'Office').click();
  await gm.keyboard.press('Delete');
  await textOf(gm.getByRole('list', { name: 'Problems' })).toMatch(/ledger/);
  expect(await button(gm, 'Play').isDisabled()).toBe(true);
  await gm.keyboard.press('Control+z');
  await card(gm, 'Office').waitFor();
});

test('tuning proposes changes, which count only once they are accepted', async () => {
  const { gm } = await editingTheShop();
  await tab(gm, 'Forecast');
  await gm.getByLabel(/^Chance of winning/).fill('40');
  await button(gm, 'Tune').click();
  await button(gm, 'Accept').waitFor(SLOW);
  await expectAccessible(gm);
  expect(await button(gm, 'Undo').isDisabled()).toBe(true);
  await button(gm, 'Accept').click();
  await expect.poll(() => gm.locator('.forecast[aria-busy=false]').innerText(), SLOW).toMatch(/Won\s+(3[4-9]|4[0-6])%/);
});

test('a file comes back byte for byte, and can be duplicated, deleted and brought back', async () => {
  const { gm } = await gameNight();
  const text = SHOP.slice(1);
  await upload(gm, text);
  expect(await downloaded(gm, () => pick(gm, 'More for Shop', 'Download'))).toBe(text);
  await pick(gm, 'More for Shop', 'Duplicate');
  await button(gm, 'Play Shop (copy)').waitFor();
  await pick(gm, 'More for Shop', 'Delete');
  await gm.getByText(/^Deleted \(1\)/).click();
  await expectAccessible(gm);
  expect(await button(gm, 'Play Shop').count()).toBe(0);
  await button(gm, 'Bring back Shop').click();
  await button(gm, 'Play Shop').waitFor();
  await upload(gm, 'title: [');
  await textOf(gm.getByRole('dialog')).toMatch(/shop.yaml:1:\d+: this is not valid YAML/);
});
