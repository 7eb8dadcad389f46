import { expect, test } from 'vitest';
import { button, expectAccessible, gameNight, tap, textOf, turn } from './support/game-night.js';

const SLOW = { timeout: 60_000 };

test("the GM's debrief names the turning point and the best move, and a player gets only what is shared", async () => {
  const { gm, phoneFor } = await gameNight();
  await button(gm, 'Play Lucky Cat Pawn').click();
  const phone = await phoneFor('Juno');
  await tap(phone, /^Walk away/, true);
  await turn(gm)
    .getByText(/Juno chose “Walk away” in round 1: it fell from \d+% to 0%. That was a bad choice/)
    .waitFor(SLOW);
  await gm.getByRole('img', { name: /^The chance of winning before each decision: \d+%, and then lost$/ }).waitFor();
  await expectAccessible(gm);
  expect(await phone.locator('body').innerText()).not.toMatch(/chance of winning/i);

  await button(gm, 'What was the best move?').click();
  await gm
    .getByRole('dialog')
    .getByText(/^The best move was .+, against “Walk away” at 0%/)
    .waitFor(SLOW);
  await expectAccessible(gm);
  await button(gm, 'Close').click();

  await button(gm, 'Share the turning point').click();
  await textOf(phone.locator('body')).toContain('The turning point came after Juno chose “Walk away”');
});
