import { expect, test } from 'vitest';
import { card, downloaded, editingTheShop, SHOP, saved, tab, type, upload } from './support/editor.js';
import { button, expectAccessible, gameNight, openFile, PHONE, textOf } from './support/game-night.js';

const yaml = (page) => page.getByRole('textbox', { name: 'The file as YAML' });
const problems = (page) => page.getByRole('list', { name: 'Problems' });
const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

async function typeAfter(page, line, text) {
  await yaml(page).getByText(line).click();
  await page.keyboard.press('End');
  await page.keyboard.type(text);
}

test('the YAML and the forms follow each other, with one history and a cursor that stays', async () => {
  const { gm } = await editingTheShop();
  await typeAfter(gm, 'For Friday.', ' Bring dice');
  await card(gm, 'Office').click();
  await textOf(gm.locator('.outlined')).toContain('name: Office');
  await type(gm, 'Name', 'Den');
  await textOf(yaml(gm)).toMatch(/# For Friday. Bring dice.*links: Den/s);
  await yaml(gm).focus();
  await gm.keyboard.type('!');
  await textOf(yaml(gm)).toContain('Bring dice!');

  await gm.keyboard.press('Control+z');
  await gm.keyboard.press('Control+z');
  await card(gm, 'Office').waitFor();
  await textOf(yaml(gm)).toMatch(/Bring dice\n.*links: Office/s);
  await button(gm, 'Redo').click();
  await textOf(yaml(gm)).toContain('links: Den');

  await typeAfter(gm, /name: Den/, '\n- name: Safe');
  await card(gm, 'Safe').waitFor();
  await gm.keyboard.press('Tab');
  expect(await hasFocus(yaml(gm))).toBe(false);
  await expectAccessible(gm);
  await button(gm, 'Switch to light colors').click();
  await expectAccessible(gm);
});

test('while the YAML is broken the forms wait, nothing can be played, and the text outlasts a reload', async () => {
  const { gm } = await editingTheShop();
  await typeAfter(gm, /^title:/, ': half');
  await gm.getByText('The forms wait until the YAML can be read').waitFor();
  expect(await button(gm, 'Play').isDisabled()).toBe(true);
  await expectAccessible(gm);
  await saved(gm);
  await gm.reload();
  await textOf(problems(gm)).toMatch(/not valid YAML.*Line 4/s);
  expect(await downloaded(gm, () => button(gm, 'Download').click())).toContain('Shop: half');
  await yaml(gm).fill(SHOP.slice(1));
  await card(gm, 'Lobby').waitFor();
  expect(await button(gm, 'Play').isEnabled()).toBe(true);
});

test('a file that will not start is mended in the editor, where each problem is underlined and leads to its place', async () => {
  const { gm } = await gameNight();
  await openFile(gm, 'shop.yaml', SHOP.replace('savage', 'savge').replace('links', 'linx'));
  await button(gm, 'Mend it in the editor').click();
  await textOf(gm.locator('.cm-lintRange-error')).toBe('savge');
  await button(problems(gm), /did you mean "savage"/).click();
  await gm.keyboard.press('Shift+End');
  await gm.keyboard.type('savage');
  await textOf(gm.locator('.cm-lintRange-error')).toBe('linx');
  await button(problems(gm), 'Line 6').click();
  for (const _ of 'linx') await gm.keyboard.press('Delete');
  await gm.keyboard.type('links');
  await gm.getByRole('link', { name: 'Back to the lobby' }).click();
  await button(gm, 'Play Shop').waitFor();
});

test("a hacker's form starts without the YAML, until that has been asked for", async () => {
  const { gm } = await gameNight();
  await button(gm, 'New hacker').click();
  await gm.getByRole('menuitem', { name: 'GURPS' }).click();
  expect(await button(gm, 'YAML').getAttribute('aria-pressed')).toBe('false');
  await button(gm, 'YAML').click();
  await gm.reload();
  await textOf(yaml(gm)).toContain('ruleset: gurps');
});

test('a phone shows the YAML or the forms, and opens a broken file at the YAML', async () => {
  const { gm, open } = await gameNight();
  const phone = await open(gm.url(), PHONE);
  await upload(phone, `${SHOP}deadline: [`);
  await button(phone, 'Close').click();
  await button(phone, 'Mend Shop').click();
  await yaml(phone).fill(SHOP.slice(1));
  await problems(phone).waitFor({ state: 'hidden' });
  expect(await card(phone, 'Lobby').isVisible()).toBe(false);
  await expectAccessible(phone);
  await button(phone, 'Forms').click();
  await card(phone, 'Lobby').waitFor();
  expect(await yaml(phone).isVisible()).toBe(false);
});

test('a half-pasted stat block outlasts the turning of a tablet', async () => {
  const { gm } = await gameNight();
  await gm.setViewportSize({ width: 1024, height: 768 });
  await upload(gm, 'format: 1\nruleset: savage\nname: Wren\n');
  await gm.getByRole('link', { name: /^Wren/ }).click();
  await button(gm, 'Paste a stat block').click();
  await gm.getByRole('dialog').getByRole('textbox').first().fill('Hacking d10');
  await gm.setViewportSize({ width: 768, height: 1024 });
  await gm.locator('.half-switch').waitFor();
  expect(await gm.getByRole('dialog').getByRole('textbox').first().inputValue()).toBe('Hacking d10');
});

test('the forms show values of the wrong shape, beside their problems', async () => {
  const { gm } = await editingTheShop();
  const odd = '[{ toString: x }, [], null]';
  await yaml(gm).fill(
    `format: 1\nruleset: savage\ntitle: [Shop]\nnodes: 3\nobjectives: ${odd}\nhackers: [{ edges: ${odd} }]`,
  );
  await textOf(problems(gm)).toContain('Line 4');
  for (const name of ['Job', 'Hackers', 'Node']) {
    await tab(gm, name);
    await gm.getByRole('tabpanel').locator('.problem').first().waitFor();
  }
});
