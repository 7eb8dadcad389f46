import { expect, test } from 'vitest';
import {
  button,
  edgesOf,
  expectAccessible,
  gameNight,
  tap,
  textOf,
  typeDice,
  useRealDice,
} from './support/game-night.js';

/** Juno, on a phone and with real dice. */
async function pawnshop() {
  const { gm, phoneFor } = await gameNight();
  await button(gm, 'Play Lucky Cat Pawn').click();
  const phone = await phoneFor('Juno');
  await useRealDice(phone, 'Juno');
  const roll = async (action, faces) => {
    await tap(phone, action);
    await typeDice(phone, faces);
  };
  return { gm, phone, roll, log: phone.getByRole('log') };
}

test("a phone's latest result is large and holds its place, tries fold, and the whole log is a tap away", async () => {
  const { phone, roll, log } = await pawnshop();
  const room = await edgesOf(log);
  await roll(/^Ping/, '7 2');
  await roll(/^Identify/, '3 2');
  await tap(phone, /^(Keep|Accept|No)/);
  await roll(/^Identify/, '7 2');

  const latest = log.locator('[data-latest] > .told');
  const { top, bottom } = await edgesOf(latest);
  expect([top >= room.top, bottom <= room.bottom]).toEqual([true, true]);
  expect(await latest.evaluate((told) => Number.parseFloat(getComputedStyle(told).fontSize))).toBeGreaterThan(18);
  expect(await edgesOf(log)).toEqual(room);
  await expectAccessible(phone);

  await button(phone, 'Log').click();
  expect((await edgesOf(log)).height).toBeGreaterThan(400);
  await textOf(log).not.toContain('Failure');
  await log.getByText('Two tries').click();
  await log.getByText('Failure').click();
  await textOf(log).toContain('3 against 4');
  await expectAccessible(phone);
});

test('dice land and explode as they arrive, but not on a reload, after an undo or with reduced motion', async () => {
  const { gm, phone, roll, log } = await pawnshop();
  const animations = () =>
    log
      .locator('.die, .die *')
      .evaluateAll((parts) =>
        parts.map((part) => getComputedStyle(part).animationName).filter((name) => name !== 'none'),
      );
  await roll(/^Ping/, '8+8+3 2');
  expect(await animations()).toEqual([]);

  await phone.emulateMedia({ reducedMotion: 'no-preference' });
  expect((await animations()).filter((name) => name === 'die-burst')).toHaveLength(2);
  expect(await log.locator('.burst text').allTextContents()).toEqual(['8', '16']);

  await roll(/^Identify/, '7 2');
  expect(await animations()).toEqual(['die-land', 'die-land']);
  await button(gm, 'Undo').click();
  await textOf(log).not.toContain('Identify');
  expect(await animations()).toEqual([]);

  await phone.reload();
  await log.getByRole('img', { name: /19, exploded/ }).waitFor();
  expect(await animations()).toEqual([]);
});
