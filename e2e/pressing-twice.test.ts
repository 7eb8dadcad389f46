import { delay } from 'es-toolkit';
import { expect, test } from 'vitest';
import { card, editingTheShop } from './support/editor.js';
import { button, gameNight, tap, turn } from './support/game-night.js';

const LATENCY_MS = 150;
const SLOW = { timeout: 60_000 };

/** Delays every call to the server. Gives the list of those that make something. */
async function slowed(page) {
  const made = [];
  await page.route('**/api/**', async (route) => {
    if (route.request().method() === 'POST') made.push(new URL(route.request().url()).pathname);
    await delay(LATENCY_MS);
    await route.continue();
  });
  return made;
}

async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** As slow as a double click can be: the second click comes after the first has taken effect. */
async function doubleClick(locator, tookEffect) {
  const { mouse } = locator.page();
  await mouse.click(...(await middleOf(locator)));
  await tookEffect();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

test.each([
  ['a double click', (pencil) => pencil.dblclick()],
  ['two presses in a row', (pencil) => pencil.evaluate((element) => [element.click(), element.click()])],
])("%s on a shipped card's pencil makes one copy", async (_, press) => {
  const { gm } = await gameNight();
  const made = await slowed(gm);
  await press(button(gm, 'Edit a copy of Cold Chain'));
  await button(gm, 'Add a node').waitFor();
  expect(made).toEqual(['/api/library']);
});

test.each([
  ['Edit', (gm) => button(gm, 'Add a node'), ['/api/library']],
  ['Play', turn, ['/api/library', '/api/tables']],
])("a double click on the generator's %s makes one entry", async (name, next, calls) => {
  const { gm } = await gameNight();
  await button(gm, 'Generate a network').click();
  await gm.getByLabel('One node').click();
  await button(gm, 'Generate').click();
  const made = await slowed(gm);
  await button(gm, name).dblclick(SLOW);
  await next(gm).waitFor();
  expect(made).toEqual(calls);
});

test('a double click or a held Enter adds one node, but each click on Undo counts', async () => {
  const { gm } = await editingTheShop();
  const added = card(gm, /^Node/);
  await doubleClick(button(gm, 'Add a node'), () => added.waitFor());
  for (const _ of ['pressed', 'held', 'still held']) await gm.keyboard.down('Enter');
  await gm.keyboard.up('Enter');
  expect(await added.count()).toBe(2);
  await button(gm, 'Undo').dblclick();
  expect(await added.count()).toBe(0);
});

test('at the table, a double click takes back one step, and does not close what it opened', async () => {
  const { gm } = await gameNight();
  await button(gm, 'Play Cold Chain').click();
  const log = () => gm.getByRole('log').locator('.roll').count();
  await tap(gm, /^Ping/);
  const first = await log();
  await tap(gm, /^Identify/);
  await doubleClick(button(gm, 'Undo'), () => expect.poll(log).toBe(first));
  await doubleClick(button(gm, 'Invite'), () => gm.getByRole('dialog').waitFor());
  await button(gm, 'Close').click();
  await gm.reload();
  await turn(gm).waitFor();
  expect([first > 0, await log()]).toEqual([true, first]);
});

test('at the table, a double click on an action rolls once, with every answer late', async () => {
  const { gm } = await gameNight();
  await gm.routeWebSocket(/socket.io/, (socket) =>
    socket.connectToServer().onMessage((message) => delay(LATENCY_MS).then(() => socket.send(message))),
  );
  await gm.route('**/socket.io/**', (route) => delay(LATENCY_MS).then(() => route.continue()));
  await gm.reload();
  await button(gm, 'Play Cold Chain').click();
  await button(gm, /^Ping/).dblclick();
  await button(gm, /^Identify Yard/).waitFor();
  expect(await gm.locator('.roll').count()).toBe(1);
  expect(await gm.getByRole('alert').innerText()).toBe('');
});

test("a double tap on a phone sends one order, though the first tap's answer has come", async () => {
  const { gm, phoneFor } = await gameNight();
  await button(gm, 'Play Cold Chain').click();
  const phone = await phoneFor('Marrow');
  const ping = turn(phone).getByRole('button', { name: /^Ping/ }).first();
  const [x, y] = await middleOf(ping);
  await phone.evaluate(() => {
    window.clicks = 0;
    document.addEventListener('click', () => window.clicks++);
  });
  // The taps carry their own times, so that a slow machine cannot part them.
  const input = await phone.context().newCDPSession(phone);
  const start = Date.now() / 1000;
  const tapAt = async (timestamp) => {
    await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }], timestamp });
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.02 });
  };
  await tapAt(start);
  await phone.locator('.roll').first().waitFor();
  await tapAt(start + 0.2);
  await gm.locator('.roll').first().waitFor();
  expect(await phone.evaluate(() => window.clicks)).toBe(1);
});
