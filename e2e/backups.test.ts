import { expect, test } from 'vitest';
import { card, downloaded, SHOP, saved, type, upload } from './support/editor.js';
import { button, chooseFile, expectAccessible, fromMore, gameNight, textOf, turn } from './support/game-night.js';
import { siteNight } from './support/site.js';

const panel = (gm) => gm.getByRole('region', { name: 'Backups' });
const backUp = (gm) => downloaded(gm, () => button(gm, 'Back up everything').click());
const toLobby = (gm) =>
  gm
    .getByRole('link', { name: /^Back to the (scenarios|lobby)/ })
    .first()
    .click();

async function openTable(gm, title) {
  await button(gm, `Play ${title}`).click();
  await turn(gm).waitFor();
}

function restore(gm, text) {
  return chooseFile(gm, 'Restore from a file', { name: 'all.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

async function drop(gm, text) {
  await button(gm, 'Import').waitFor();
  await gm.evaluate((contents) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([contents], 'all.json'));
    dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
  }, text);
}

async function expectReport(gm, words) {
  await textOf(gm.getByRole('dialog')).toMatch(words);
  await expectAccessible(gm);
  await button(gm, 'Close').click();
}

test("the site's backup is restored by the server, and the server's by the site", async () => {
  const { gm: site } = await siteNight();
  await upload(site, SHOP);
  await openTable(site, 'Lucky Cat Pawn');
  await fromMore(site, 'Quick-resolve');
  const ending = await site.locator('.debrief h2').innerText();
  const fromSite = await backUp(site);

  const { gm: served } = await gameNight();
  await restore(served, fromSite);
  await expectReport(served, /Added 1 table and 1 library file\..*new links/s);
  await textOf(panel(served)).toContain('Nothing has changed since you restored');
  await served.getByRole('link', { name: /^Lucky Cat Pawn/ }).click();
  await textOf(served.locator('.debrief h2')).toBe(ending);
  expect(await button(served, 'Back up everything').count()).toBe(0);
  await toLobby(served);
  await openTable(served, 'Cold Chain');
  await toLobby(served);
  const fromServer = await backUp(served);

  await toLobby(site);
  await drop(site, fromServer);
  await expectReport(site, /Added 1 table\..*2 were here already/s);
  await site.getByRole('link', { name: /^Cold Chain/ }).click();
  await turn(site).waitFor();
});

test('a backup that is cut short is refused, and adds nothing', async () => {
  const { gm, site, open } = await siteNight();
  await upload(gm, SHOP);
  const backup = await backUp(gm);
  const elsewhere = await open(site.url);
  await restore(elsewhere, backup.slice(0, -40));
  await expectReport(elsewhere, /all\.json is damaged/);
  expect(await panel(elsewhere).count()).toBe(0);
});

test('the lobby warns once there is work, and counts what has changed since the last backup', async () => {
  const { gm } = await siteNight();
  await button(gm, 'Start a guided run').waitFor();
  expect(await panel(gm).count()).toBe(0);
  await upload(gm, SHOP);
  await openTable(gm, 'Lucky Cat Pawn');
  await toLobby(gm);
  await textOf(panel(gm)).toMatch(/Not backed up yet: 1 table and 1 library file.*Safari.*seven days/s);
  await expectAccessible(gm);

  await backUp(gm);
  await textOf(panel(gm)).toMatch(/Last backup: .*Nothing has changed since/);
  await gm.getByRole('link', { name: /^Lucky Cat Pawn/ }).click();
  await turn(gm).waitFor();
  await toLobby(gm);
  await gm.reload();
  await textOf(panel(gm)).toContain('Nothing has changed since');

  await gm.getByRole('link', { name: /^Shop/ }).click();
  await card(gm, 'Lobby').click();
  await type(gm, 'Name', 'Foyer');
  await saved(gm);
  await gm.goBack();
  await textOf(panel(gm)).toContain('Changed since: 1 library file.');
  await gm.getByRole('link', { name: /^Lucky Cat Pawn/ }).click();
  await fromMore(gm, 'Quick-resolve');
  await textOf(turn(gm)).toContain('A browser can erase');
  await toLobby(gm);
  await textOf(panel(gm)).toContain('Changed since: 1 table and 1 library file.');
});

test('the browser is asked to keep the data when there is some, and once', async () => {
  const { gm } = await siteNight();
  await button(gm, 'Start a guided run').waitFor();
  await gm.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await gm.reload();
  await button(gm, 'Start a guided run').waitFor();
  expect(await gm.evaluate(() => window.asked)).toBe(0);
  await openTable(gm, 'Cold Chain');
  expect(await gm.evaluate(() => window.asked)).toBe(1);
  await toLobby(gm);
  await panel(gm).getByText('Safari').click();
  await textOf(panel(gm)).toContain('This browser has agreed');
  expect(await gm.evaluate(() => window.asked)).toBe(1);
});
