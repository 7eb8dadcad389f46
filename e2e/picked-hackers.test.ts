import { expect, test } from 'vitest';
import { downloaded, pick, saved, tab, type, upload } from './support/editor.js';
import { button, expectAccessible, fromMore, gameNight, textOf } from './support/game-night.js';
import { siteNight } from './support/site.js';

const VEX = 'format: 1\nruleset: savage\nname: Vex\nskills: { hacking: d12 }\n';

const dialog = (page) => page.getByRole('dialog');
const back = (page) =>
  page
    .getByRole('link', { name: /^Back to the/ })
    .first()
    .click();
const vex = (page) => page.getByRole('link', { name: /^Vex/ });

async function pickVex(gm) {
  await upload(gm, VEX);
  await vex(gm).waitFor();
  await button(gm, 'Pick hackers for Lucky Cat Pawn').click();
  await dialog(gm).getByRole('radio', { name: 'Vex' }).click();
  await dialog(gm).getByRole('link', { name: "Edit Vex's sheet" }).waitFor();
}

test.each([
  ['server', gameNight],
  ['site', siteNight],
])('on the %s, a shipped scenario is printed and played with the picked hacker, renamed since', async (_, night) => {
  const { gm } = await night();
  await pickVex(gm);
  await textOf(dialog(gm)).toContain('needs Electronics');
  await expectAccessible(gm);
  await dialog(gm).getByRole('link').click();
  await type(gm, 'Name', 'Hex');
  await back(gm);
  await textOf(gm.getByRole('link', { name: /^Hex/ })).toContain('Picked for Lucky Cat Pawn');
  await button(gm, 'Print Lucky Cat Pawn').click();
  await gm.getByText("Hex's card").waitFor();
  await button(gm, 'Close').click();
  await button(gm, 'Play Lucky Cat Pawn').click();
  await textOf(dialog(gm)).toContain('operating Alley Door needs Electronics');
  await button(gm, 'Play it anyway').click();
  await textOf(gm.locator('body')).toMatch(/Hex\s+Sheet and dice/);
});

test('a copy keeps the pick, through a rename of its seat, until the hacker is deleted', async () => {
  const { gm } = await gameNight();
  await pickVex(gm);
  await button(gm, 'Done').click();
  await button(gm, 'Edit a copy of Lucky Cat Pawn').click();
  await tab(gm, 'Hackers');
  await gm.locator('summary', { hasText: 'Juno' }).click();
  await gm.getByLabel('Name', { exact: true }).first().fill('Moth');
  await gm.keyboard.press('Tab');
  await saved(gm);
  await gm.getByRole('group', { name: "Moth's seat" }).getByRole('radio', { name: 'Vex', checked: true }).waitFor();
  await expectAccessible(gm);
  expect(await downloaded(gm, () => button(gm, 'Download').click())).toMatch(/name: Vex.*hacking: d12/s);

  await back(gm);
  await pick(gm, 'More for Vex', 'Delete');
  const copy = gm.getByRole('link', { name: /^Lucky Cat Pawn/ });
  await textOf(copy).toContain('Vex has been deleted');
  await copy.click();
  await textOf(gm.getByRole('alert')).toContain('Vex, who is picked in place of Moth, has been deleted');
  expect(await button(gm, 'Play').isDisabled()).toBe(true);
  await tab(gm, 'Hackers');
  await gm.getByRole('radio', { name: 'Moth, as written' }).click();
  await button(gm, 'Play').click();
  await textOf(gm.locator('body')).toMatch(/Moth\s+Sheet and dice/);
});

test("a generated job picks its hacker, and its campaign takes the library's later sheet only when asked", async () => {
  const { gm } = await gameNight();
  await upload(gm, VEX);
  await vex(gm).waitFor();
  await button(gm, 'Generate a network').click();
  await dialog(gm).getByLabel('Savage Worlds', { exact: true }).click();
  await button(gm, 'Generate').click();
  await button(gm, 'Play').click({ timeout: 60_000 });
  await fromMore(gm, 'Quick-resolve');
  await button(gm, 'Next run').waitFor();
  const table = gm.url();
  await back(gm);
  await textOf(vex(gm)).toContain('Picked for');
  await vex(gm).click();
  await type(gm, 'Name', 'Hex');
  await saved(gm);
  await gm.goto(table);
  await button(gm, 'Next run').click();
  await gm.getByText('The library has another sheet for Vex').click();
  await textOf(dialog(gm)).toContain('Vex → Hex');
  await button(gm, "Use the library's sheet for Vex").click();
  await textOf(dialog(gm)).not.toContain('another sheet');
  await button(gm, 'Close').click();
  await textOf(gm.getByRole('log')).toContain('Hex takes over from Vex');
});
