import { expect, test } from 'vitest';
import { card, editingTheShop, saved, tab, type } from './support/editor.js';
import { button, expectAccessible, gameNight, textOf } from './support/game-night.js';

const briefing = (page) => page.getByLabel('Briefing', { exact: true });
const status = (page) => page.locator('header').getByRole('status');
const backArrow = (page) => page.getByRole('link', { name: 'Back to the lobby' });

async function briefingOn(page) {
  await tab(page, 'Job');
  return briefing(page).inputValue();
}

/** The open file, as the server has it. */
async function storedText(page) {
  const { origin, hash } = new URL(page.url());
  const [, , secret, , id] = hash.split('/');
  const reply = await fetch(`${origin}/api/library/${id}`, { headers: { authorization: `Bearer ${secret}` } });
  return (await reply.json()).text;
}

/** From here on no pause in typing is ever long enough, so only leaving can save. */
async function typeWithoutPausing(page, text) {
  await tab(page, 'Job');
  await page.evaluate(() => {
    const wait = setTimeout;
    window.setTimeout = (work, ms) => (ms > 100 ? 0 : wait(work, ms));
  });
  await briefing(page).fill(text);
}

test('text is saved as it is typed, with the caret still in it, and is one step to undo', async () => {
  const { gm, open } = await editingTheShop();
  await tab(gm, 'Job');
  for (const words of ['Go in ', 'at dawn.']) {
    await briefing(gm).pressSequentially(words);
    await saved(gm);
  }
  expect(await briefingOn(await open(gm.url()))).toBe('Go in at dawn.');
  await button(gm, 'Undo').click();
  expect(await briefing(gm).inputValue()).toBe('');
});

test.each([
  ["the browser's Back", (page) => page.goBack()],
  ['a reload', (page) => page.reload()],
  ['closing the tab', (page) => page.close({ runBeforeUnload: true })],
])('text that was only just typed is not called saved, and survives %s', async (_, leave) => {
  const { gm, open } = await editingTheShop();
  const other = await open(gm.url());
  gm.on('dialog', (dialog) => dialog.accept());
  await typeWithoutPausing(gm, 'Go in at dawn.');
  expect(await status(gm).innerText()).toBe('Saving…');
  await leave(gm);
  await expect.poll(() => other.reload().then(() => briefingOn(other))).toBe('Go in at dawn.');
});

test('the back arrow asks about edits that are not saved, which come back with the file', async () => {
  const { gm, open, stopServer, startServerAgain } = await editingTheShop();
  await stopServer();
  await type(gm, 'Name', 'Foyer');
  await backArrow(gm).click();
  await textOf(gm.getByRole('dialog')).toContain('Your latest edits are not saved');
  await expectAccessible(gm);
  await button(gm, 'Leave anyway').click();
  await button(gm, 'Try again').waitFor();
  await startServerAgain();
  await button(gm, 'Try again').click();
  await gm.getByRole('link', { name: /^Shop.*Open it to save your last edits/ }).click();
  await saved(gm);
  await card(await open(gm.url()), 'Foyer').waitFor();
  await backArrow(gm).click();
  await textOf(gm.getByRole('link', { name: /^Shop/ })).not.toContain('last edits');
});

test('a save whose reply was lost is no conflict with what is typed next', async () => {
  const { gm, open } = await editingTheShop();
  await gm.route('**/api/library/*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await type(gm, 'Name', 'Foyer');
  await textOf(status(gm)).toBe('Not saved');
  await type(gm, 'Name', 'Porch');
  await saved(gm);
  await card(await open(gm.url()), 'Porch').waitFor();
});

test("two tabs that edit different fields keep both edits, and undo takes back only a tab's own", async () => {
  const { gm, open } = await editingTheShop();
  const other = await open(gm.url());
  await tab(other, 'Job');
  await type(gm, 'Name', 'Foyer');
  await saved(gm);
  await type(other, 'Briefing', 'Go in at dawn.');
  await saved(other);
  await gm.reload();
  await card(gm, 'Foyer').waitFor();
  expect(await briefingOn(gm)).toBe('Go in at dawn.');
  await button(other, 'Undo').click();
  expect(await briefing(other).inputValue()).toBe('');
  expect(await card(other, 'Foyer').count()).toBe(1);
});

test('typing stays with its node when another tab has deleted the one before it', async () => {
  const { gm, open } = await editingTheShop(
    'format: 1\nruleset: savage\ntitle: Shop\nnodes: [{ name: Lobby }, { name: Office }, { name: Vault }]',
  );
  const other = await open(gm.url());
  await card(other, 'Office').click();
  await card(gm, 'Lobby').click();
  await button(gm, 'Delete this node').click();
  await saved(gm);
  await other.getByLabel('Name', { exact: true }).first().fill('Back');
  await saved(other);
  await other.keyboard.type(' Room');
  await card(other, 'Back Room').waitFor();
  expect(await card(other, 'Vault').count()).toBe(1);
});

test("of two tabs' values for one field, the GM picks one", async () => {
  const { gm, open } = await editingTheShop();
  const other = await open(gm.url());
  await card(other, 'Lobby').waitFor();
  await type(gm, 'Name', 'Foyer');
  await saved(gm);
  await type(other, 'Name', 'Porch');
  await textOf(other.getByRole('alert')).toContain('changed in another tab');
  await gm.reload();
  await card(gm, 'Foyer').waitFor();
  await button(other, 'Keep this one').click();
  await saved(other);
  await type(gm, 'Name', 'Hall');
  await button(gm, 'Take the other version').click();
  await card(gm, 'Porch').waitFor();
});

test('an edit made while Paydata is stopped is saved once it is back', async () => {
  const { gm, stopServer, startServerAgain } = await editingTheShop();
  await stopServer();
  await type(gm, 'Name', 'Foyer');
  await textOf(gm.getByRole('alert')).toContain('Your edits are kept in this tab');
  await startServerAgain();
  await saved(gm);
  await gm.reload();
  await card(gm, 'Foyer').waitFor();
});

test('an objective keeps its file through a name that is taken', async () => {
  const { gm } = await gameNight();
  await button(gm, 'Edit a copy of Cold Chain').click();
  await card(gm, 'Cold Store').click();
  await gm.locator('summary', { hasText: 'Bay Manifest' }).click();
  const name = gm.locator('details[open]').getByLabel('Name', { exact: true });
  await name.fill('Recall Memo');
  await name.blur();
  await gm.getByText('Something else has this name too').waitFor();
  await name.fill('Manifest B');
  await expect.poll(() => storedText(gm)).toContain('Manifest B');
  const text = await storedText(gm);
  expect(text).toMatch(/target: Manifest B, text: Find out which bay.*target: Recall Memo, text: Learn/s);
  expect(text).not.toContain('Bay Manifest');
});
