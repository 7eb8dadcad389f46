import { expect, test } from 'vitest';
import { card, downloaded, SHOP, saved, tab, upload } from './support/editor.js';
import { button, chooseFile, fromMore, tap, textOf, turn, typeDice, windowBeside } from './support/game-night.js';
import { siteNight } from './support/site.js';
import { backRoom, log } from './support/tabs.js';

const SLOW = { timeout: 60_000 };

test('a shipped scenario is forecast and printed, and a generated one is played', async () => {
  const { gm } = await siteNight();
  await button(gm, 'Forecast Lucky Cat Pawn').click();
  await gm.getByText('2,000 runs by the autopilot').waitFor(SLOW);
  await button(gm, 'Close').click();
  await button(gm, 'Print Lucky Cat Pawn').click();
  await textOf(gm.getByRole('dialog')).toContain('Juno');
  await gm.keyboard.press('Escape');
  await button(gm, 'Generate a network').click();
  await button(gm, 'Generate').click();
  await button(gm, 'Play').click(SLOW);
  await turn(gm).getByRole('button').first().waitFor();
});

test.each([
  ['a reload', (page) => page.reload()],
  ['closing the tab', (page) => page.close({ runBeforeUnload: true })],
])('in an imported file, text that was only just typed survives %s', async (_, leave) => {
  const { gm, site } = await siteNight();
  await upload(gm, SHOP);
  await gm.getByRole('link', { name: /^Shop/ }).click();
  await card(gm, 'Lobby').waitFor();
  const editor = gm.url();
  const other = await windowBeside(gm, `${site.url}#/calculator`);
  gm.on('dialog', (dialog) => dialog.accept());
  await tab(gm, 'Job');
  await gm.getByLabel('Briefing', { exact: true }).fill('Go in at dawn.');
  await Promise.all([Promise.race([gm.waitForEvent('close'), gm.waitForEvent('load')]), leave(gm)]);
  await other.goto(editor);
  await saved(other);
  expect(await downloaded(other, () => button(other, 'Download').click())).toContain('Go in at dawn.');
});

test('a campaign goes on to its next run, in another browser that restores its export', async () => {
  const { gm, site, open } = await backRoom();
  await tap(gm, /^Breach/);
  await typeDice(gm, '7 2');
  await tap(gm, /^Backdoor/);
  await typeDice(gm, '5 2');
  await fromMore(gm, 'End the run');
  await button(gm, 'End it').click();
  await button(gm, 'Next run').waitFor();
  await gm.goto(`${site.url}#/gm/here`);
  const text = await downloaded(gm, () => button(gm, /^Export The Back Room/).click());

  const other = await open(site.url);
  const file = (content) => ({ name: 'room.table.json', mimeType: 'text/plain', buffer: Buffer.from(content) });
  await chooseFile(other, 'Import', file(text.slice(0, -100)));
  await other.getByText(/room\.table\.json is damaged/).waitFor();
  await other.keyboard.press('Escape');
  await chooseFile(other, 'Import', file(text));
  await other.getByText('Added 1 table.').waitFor();
  await other.keyboard.press('Escape');
  await other.getByRole('link', { name: /^The Back Room/ }).click();
  await button(other, 'Next run').click();
  await button(other.getByRole('dialog'), /The Back Room/).click();
  await tap(other, /^Slip back into/);
  await textOf(log(other)).toContain('Office');
  await textOf(turn(other)).toContain('Datamine');
});

test('an imported file that is broken YAML is mended in the editor', async () => {
  const { gm } = await siteNight();
  await upload(gm, `${SHOP}deadline: [`);
  await gm.getByRole('link', { name: 'Open it in the editor' }).click();
  await gm.getByRole('textbox', { name: 'The file as YAML' }).fill(SHOP.slice(1));
  await card(gm, 'Lobby').waitFor();
  await gm.getByRole('link', { name: 'Back to the lobby' }).click();
  await button(gm, 'Play Shop').waitFor();
});
