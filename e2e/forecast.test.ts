import { expect, test } from 'vitest';
import { button, expectAccessible, fromMore, gameNight, tap, textOf, turn } from './support/game-night.js';

const SLOW = { timeout: 60_000 };

test('the GM sees how hard a scenario is before playing it, and can stop a long forecast', async () => {
  const { gm } = await gameNight();
  await button(gm, 'Forecast Lucky Cat Pawn').click();
  const sheet = gm.getByRole('dialog');
  await sheet.getByText('2,000 runs by the autopilot').waitFor(SLOW);
  for (const fact of ['Won', 'Noticed', 'Located', 'Harmed'])
    await textOf(sheet).toMatch(new RegExp(`${fact}\\s+[<>]?[\\d.]+%`));
  await sheet.getByText(/^What loses it most is .*, in <?\d+% of runs\./).waitFor();
  await sheet.getByText(/the autopilot wins \d+%, and a player who always taps the top button wins \d+%/).waitFor(SLOW);
  await expectAccessible(gm);

  await button(gm, 'Play 20,000').click();
  await button(gm, 'Stop').click();
  await sheet.getByText(/runs by the autopilot/).waitFor();
  expect(await sheet.innerText()).not.toContain('20,000 runs');
});

test('in mid-run a hacker takes a hint, and the GM forecasts, quick-resolves and takes that back', async () => {
  const { gm, phoneFor } = await gameNight();
  await button(gm, 'Play Lucky Cat Pawn').click();
  const phone = await phoneFor('Juno');
  await button(phone, 'Hint').click();
  await textOf(turn(phone)).toContain('The autopilot would pick');
  await tap(phone, /^Do that$/);

  await fromMore(gm, 'Forecast');
  await gm.getByText('2,000 runs by the autopilot').waitFor(SLOW);
  await button(gm, 'Close').click();
  expect(await button(phone, 'Forecast').count()).toBe(0);

  await fromMore(gm, 'Quick-resolve');
  await button(phone, 'Hint').waitFor({ state: 'hidden' });
  await gm.locator('.debrief').waitFor();
  await button(gm, /^Undo/).first().click();
  await button(phone, 'Hint').waitFor();
});
