import { expect, test } from 'vitest';
import { card, downloaded, editingTheShop, SHOP, saved } from './support/editor.js';
import { button, expectAccessible, gameNight, textOf } from './support/game-night.js';

const SHORTCUT = `format: 1
ruleset: savage
title: Shop
nodes:
  - { name: Lobby, links: [Hall, Vault] }
  - { name: Hall, links: [Office] }
  - { name: Office, links: [Vault] }
  - { name: Vault }
`;

const fileOf = (page) => downloaded(page, () => button(page, 'Download').click());

async function drag(locator, down) {
  const { mouse } = locator.page();
  const { x, y } = await locator.boundingBox();
  await mouse.move(x + 40, y + 20);
  await mouse.down();
  await mouse.move(x + 40, y + 20 + down, { steps: 5 });
  await mouse.up();
}

/** Where a card stands on the map, however the map is zoomed. */
const placeOf = (locator) => locator.evaluate(({ style }) => style.transform);

/** The names of the cards that some link runs behind. */
function crossed(page) {
  return page.evaluate(() => {
    const points = [...document.querySelectorAll('.react-flow__edge-path')].flatMap((path) =>
      Array.from({ length: 101 }, (_, step) =>
        DOMPoint.fromPoint(path.getPointAtLength((path.getTotalLength() * step) / 100)).matrixTransform(
          path.getScreenCTM(),
        ),
      ),
    );
    const holds = ({ left, right, top, bottom }) =>
      points.some(({ x, y }) => x > left + 2 && x < right - 2 && y > top + 2 && y < bottom - 2);
    const cards = [...document.querySelectorAll('.react-flow__node')];
    return (
      points.length > 0 && cards.filter((each) => holds(each.getBoundingClientRect())).map((each) => each.ariaLabel)
    );
  });
}

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

/** Presses Tab until the caret is there. */
async function tabTo(locator) {
  await locator.waitFor();
  for (let presses = 0; presses < 80; presses++) {
    if (await locator.evaluate((element) => element === document.activeElement)) return;
    await locator.page().keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${locator}`);
}

test('a dragged node stays where it is dropped, the others stay put, and Tidy lays all out again', async () => {
  const { gm } = await editingTheShop(SHORTCUT);
  const places = () => Promise.all(['Hall', 'Lobby', 'Office', 'Vault'].map((name) => placeOf(card(gm, name))));
  const tidy = await places();
  await drag(card(gm, 'Hall'), 150);
  await button(gm, 'Tidy').waitFor();
  await saved(gm);
  const moved = await places();
  expect(moved[0]).not.toBe(tidy[0]);
  expect(moved.slice(1)).toEqual(tidy.slice(1));
  await gm.reload();
  expect(await places()).toEqual(moved);
  await button(gm, 'Tidy').click();
  await expect.poll(places).toEqual(tidy);
  await button(gm, 'Undo').click();
  await expect.poll(places).toEqual(moved);
});

test('a link that skips a column runs behind no node, laid out or moved by hand', async () => {
  const { gm } = await editingTheShop(SHORTCUT);
  await expect.poll(() => crossed(gm)).toEqual([]);
  const [lobby, hall] = [await card(gm, 'Lobby').boundingBox(), await card(gm, 'Hall').boundingBox()];
  await drag(card(gm, 'Hall'), lobby.y - hall.y + 10);
  await button(gm, 'Tidy').waitFor();
  await expect.poll(() => crossed(gm)).toEqual([]);
});

test('the keyboard alone adds, names, moves, tidies and deletes a node, and reaches every tab', async () => {
  const { gm } = await editingTheShop();
  const { keyboard } = gm;
  await tabTo(button(gm, 'Add a node'));
  await keyboard.press('Enter');
  await tabTo(gm.getByLabel('Name', { exact: true }));
  await keyboard.type('Roof');
  await keyboard.press('Enter');

  await tabTo(card(gm, 'Roof'));
  const before = await placeOf(card(gm, 'Roof'));
  await keyboard.press('ArrowDown');
  await expect.poll(() => placeOf(card(gm, 'Roof'))).not.toBe(before);
  await tabTo(button(gm, 'Tidy'));
  await keyboard.press('Enter');
  await expect.poll(() => placeOf(card(gm, 'Roof'))).toBe(before);
  await keyboard.press('Control+z');
  await button(gm, 'Tidy').waitFor();

  await tabTo(card(gm, 'Roof'));
  await keyboard.press('Delete');
  await card(gm, 'Roof').waitFor({ state: 'detached' });
  expect(await gm.evaluate(() => document.activeElement.closest('.canvas') !== null)).toBe(true);

  await tabTo(gm.getByRole('tab', { name: 'Node' }));
  await keyboard.press('ArrowRight');
  await tabTo(gm.getByLabel('Title', { exact: true }));
  await keyboard.type('By keyboard');
  await textOf(gm.getByRole('heading', { level: 1 })).toBe('By keyboard');
});

test('Delete removes the node that has the focus, and not another that was selected before', async () => {
  const { gm } = await editingTheShop();
  await tabTo(card(gm, 'Office'));
  await gm.keyboard.press('Delete');
  await card(gm, 'Office').waitFor({ state: 'detached' });
  await tabTo(button(gm, 'Add a node'));
  await gm.keyboard.press('Backspace');
  expect(await fileOf(gm)).toContain('name: Lobby');
});

test('files dropped on the lobby go into the library, and one with errors says so', async () => {
  const { gm } = await gameNight();
  await button(gm, 'Import').waitFor();
  const slipped = 'format: 1\nruleset: savage\ntitle: Lab\nnodes:\n  - name: Bench\n    ratng: 3\n';
  await drop(gm, { 'shop.yaml': SHOP, 'lab.yaml': slipped });
  await textOf(gm.getByRole('dialog')).toContain('lab.yaml:6:5: "ratng" is not known here; did you mean "rating"?');
  await expectAccessible(gm);
  await gm.getByRole('link', { name: 'Open it in the editor' }).click();
  await textOf(gm.getByRole('list', { name: 'Problems' })).toContain('ratng');
  await gm.goBack();
  await textOf(gm.getByRole('link', { name: /^Lab/ })).toContain('1 error to mend');
  await textOf(gm.getByRole('link', { name: /^Shop/ })).not.toContain('error');
});

test("a hacker's file dropped anywhere in the editor is offered to the scenario", async () => {
  const { gm } = await editingTheShop();
  await drop(gm, { 'pip.yaml': 'format: 1\nruleset: savage\nname: Pip\nskills: { hacking: d8 }\n' });
  await button(gm, 'Add to the scenario').click();
  expect(await fileOf(gm)).toContain('name: Pip');
});

test('a find is made in its form, is no link on the map, and is printed for the GM', async () => {
  const { gm } = await editingTheShop(SHOP.replace('links: Office', 'files: [{ name: Note }, { name: Copy }]'));
  const note = gm.locator('summary', { hasText: 'Note' });
  await note.click();
  await gm.getByLabel('Password for').selectOption('Office');
  await button(gm, /Adds an objective/i).click();
  await gm.getByLabel('Target', { exact: true }).selectOption('Copy');
  expect(await gm.getByLabel('Instead of').locator('option').allInnerTexts()).toEqual(['Nothing', 'Ledger']);
  await gm.getByLabel('Instead of').selectOption('Ledger');
  await note.click();
  await textOf(note).toContain('password · objective');
  expect(await gm.locator('.react-flow__edge').count()).toBe(0);

  await button(gm, /^Print/).click();
  await textOf(gm.locator('.paper')).toMatch(
    /password for Office, \+4.*another way Download Copy, on Lobby, instead of Ledger/,
  );
});
