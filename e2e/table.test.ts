import { expect, test } from 'vitest';
import {
  button,
  expectAccessible,
  fromMore,
  gameNight,
  tap,
  textOf,
  turn,
  typeDice,
  useRealDice,
  withSums,
} from './support/game-night.js';

const log = (page) => page.getByRole('log');
const map = (page) => page.getByRole('region', { name: 'Map' });

/** Juno, on a phone and with real dice, at the start of the gentle first run. */
async function pawnshop() {
  const night = await gameNight();
  await button(night.gm, 'Play Lucky Cat Pawn').click();
  const phone = await night.phoneFor('Juno');
  await useRealDice(phone, 'Juno');
  return { ...night, phone };
}

async function succeed(phone, action) {
  await tap(phone, action);
  await typeDice(phone, '7 2');
}

async function breachShopFloor(phone) {
  await succeed(phone, /^Ping/);
  await succeed(phone, /^Identify/);
  await succeed(phone, /^Breach Shop Floor/);
}

test('the first roll is two clicks from the lobby', async () => {
  const { gm } = await gameNight();
  await button(gm, 'Play Lucky Cat Pawn').click();
  await button(gm, /^Ping/).click();
  await expect
    .poll(() =>
      log(gm)
        .getByRole('img', { name: /^d8 Notice: \d+/ })
        .count(),
    )
    .toBe(1);
});

test('a hacker on a phone plays a whole run, while the GM and the crew watch', async () => {
  const { gm, phone, crewScreen } = await pawnshop();
  const crew = await crewScreen();
  await textOf(map(gm)).toContain('Real Ledger');
  await textOf(map(phone)).toBe('The map fills in as the hacker finds things.');
  await textOf(button(phone, /^Ping/)).toContain('81%');

  await breachShopFloor(phone);
  await tap(phone, /^Breach Back Office/);
  await typeDice(phone, '8+1 2');
  await succeed(phone, /^Datamine Back Office/);
  expect(await phone.content()).not.toContain('paid in full');
  await tap(phone, /^Download Real Ledger/);
  await textOf(log(phone)).toContain('paid in full');

  await textOf(crew.getByRole('main')).toMatch(/Alley Door\s+locked/);
  await tap(phone, /^Operate Alley Door/);
  await typeDice(phone, '5 2');
  await textOf(crew.getByRole('main')).toMatch(/Alley Door\s+open/);

  await succeed(phone, /^Secure Logout/i);
  for (const page of [gm, phone, crew]) await textOf(page.getByRole('main')).toMatch(/Run won\s+.+\s+Not noticed/i);
  await textOf(gm.getByRole('main')).toContain('Made for a first game');
  for (const page of [phone, crew]) expect(await page.content()).not.toContain('Made for a first game');
});

test('the keypad asks again for an exploding die, and an impossible face is refused with the entry kept', async () => {
  const { phone } = await pawnshop();
  await tap(phone, /^Ping/);
  const entry = phone.getByLabel('What your dice show');
  await entry.fill('3 6+99');
  await textOf(turn(phone).getByRole('alert')).toContain('A d6 cannot show 99');
  await textOf(turn(phone)).not.toMatch(/105|That is all of them/);
  await entry.fill('3 6');
  await button(phone, 'Enter').click();
  await textOf(turn(phone).getByRole('alert')).toContain('A d6 cannot stop at 6');
  expect(await entry.inputValue()).toBe('3 6');

  await entry.clear();
  await button(phone, '8').click();
  await textOf(turn(phone).getByRole('status')).toBe('It explodes. Roll the d8 again.');
  for (const key of ['3', '2']) await button(phone, key).click();
  await tap(phone, /^Enter$/);
  await textOf(await withSums(phone, 'Ping')).toMatch(/11 against 4\s+real dice/);
});

test("the GM's undo takes a result off the hacker's page", async () => {
  const { gm, phone } = await pawnshop();
  await succeed(phone, /^Ping/);
  for (const page of [gm, phone]) await textOf(await withSums(page, 'Ping')).toContain('7 against 4');
  await button(gm, 'Undo').click();
  await textOf(turn(phone)).toContain('What does the d8 Notice show?');
  await textOf(log(phone)).not.toContain('7 against 4');
  expect(await button(phone, 'Undo').count()).toBe(0);
});

test('a reload, and then a restart of the server, resume the run in the middle of a prompt', async () => {
  const { gm, phone, stopServer, startServerAgain } = await pawnshop();
  await breachShopFloor(phone);
  await tap(phone, /^Breach Back Office/);
  await phone.reload();
  await textOf(turn(phone)).toContain('Breach Back Office');

  await stopServer();
  await textOf(phone.getByRole('alert')).toContain('Offline');
  await startServerAgain();
  await textOf(phone.getByRole('alert')).toBe('');
  await typeDice(phone, '8+1 2');
  await textOf(log(gm)).toMatch(/Breach Shop Floor.*Breach Back Office/s);
});

test('a closed action says why', async () => {
  const { phone } = await pawnshop();
  await tap(phone, /^Ping/);
  await typeDice(phone, '7 2');
  await turn(phone).getByText('Not possible now').click();
  expect(await button(phone, /^Ping/).isDisabled()).toBe(true);
  await textOf(button(phone, /^Ping/)).toMatch(/round/);
});

test('axe finds nothing on any screen, and nothing is wider than a phone', async () => {
  const { gm, phone, crewScreen, open } = await pawnshop();
  await breachShopFloor(phone);
  const lobby = await open(gm.url().replace(/\/[\w-]+$/, ''));
  await button(lobby, 'Play Cold Chain').waitFor();
  for (const page of [lobby, gm, phone, await crewScreen()]) await expectAccessible(page);
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await button(phone, /^About Breach/).click();
  await expectAccessible(phone);
  await fromMore(gm, 'Switch to light colors');
  await expectAccessible(gm);
});

test('a double tap takes one action, and giving up the job asks first', async () => {
  const { gm } = await gameNight();
  await button(gm, 'Play Lucky Cat Pawn').click();
  await button(gm, /^Walk away/).click();
  await textOf(gm.getByRole('dialog')).toContain('The job is not done');
  await button(gm, 'Cancel').click();

  // With the page's clock stopped, the second tap is as quick as can be on any machine.
  await gm.clock.install();
  await gm.clock.pauseAt(Date.now() + 1000);
  const { x, y } = await button(gm, /^Ping/).boundingBox();
  await gm.mouse.click(x + 20, y + 20);
  await textOf(log(gm)).toContain('Ping the area');
  await gm.mouse.click(x + 20, y + 20);
  await gm.clock.resume();
  await button(gm, 'Undo').click();
  await textOf(log(gm)).not.toContain('Ping the area');
});
