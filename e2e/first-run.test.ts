import { expect, test } from 'vitest';
import { RULE_SETS } from '../src/rulesets/index.js';
import { button, expectAccessible, gameNight, tap, textOf, turn } from './support/game-night.js';

const SHORT_RUN = 20;

function guide(page) {
  return page.getByRole('region', { name: 'Guide' });
}

/** Presses whatever the guide points at, knowing nothing of the game. */
async function follow(page) {
  const before = await turn(page).locator('> div').elementHandle();
  const tip = await guide(page).innerText();
  const named = tip.match(/would pick “(.*)”/)?.[1];
  if (named) await button(turn(page), named).click();
  else if (tip.includes('any answer will do')) await turn(page).getByRole('button').first().click();
  else await guide(page).getByRole('listitem').getByRole('button').first().click();
  await before.waitForElementState('hidden');
}

async function countClicks(page) {
  await page.evaluate(() => {
    window.clicks = 0;
    addEventListener('pointerdown', () => window.clicks++, true);
  });
  return () => page.evaluate(() => window.clicks);
}

test('a newcomer rolls on their second click, and wins by following the guide alone', async () => {
  const { gm } = await gameNight();
  const clicks = await countClicks(gm);
  await button(gm, 'Start a guided run').click();
  await textOf(guide(gm)).toMatch(/Press this action to begin.*\d+%/s);
  await expectAccessible(gm);
  await follow(gm);
  expect(await gm.locator('.roll').count()).toBeGreaterThan(0);
  expect(await clicks()).toBe(2);

  while (!(await gm.locator('.debrief').isVisible()) && (await clicks()) < SHORT_RUN) await follow(gm);
  await textOf(turn(gm)).toMatch(/Run won.*That is a whole run/s);
});

test.each(RULE_SETS.slice(1))('in $name, the third click rolls, and the guide leads to the debrief', async (rules) => {
  const { gm } = await gameNight();
  const clicks = await countClicks(gm);
  await gm.getByRole('radio', { name: rules.name }).click();
  await button(gm, 'Start a guided run').click();
  await follow(gm);
  expect(await gm.locator('.roll').count()).toBeGreaterThan(0);
  expect(await clicks()).toBe(3);

  while (!(await gm.locator('.debrief').isVisible()) && (await clicks()) < SHORT_RUN) await follow(gm);
  await textOf(guide(gm)).toContain('That is a whole run');
});

test('the guide lasts through a reload until it is dismissed, and a player can ask for their own', async () => {
  const { gm, phoneFor } = await gameNight();
  await button(gm, 'Start a guided run').click();
  await guide(gm).waitFor();
  await gm.reload();
  await button(gm, 'Dismiss the guide').click();
  await gm.reload();
  await tap(gm, /^Ping/);
  expect(await guide(gm).count()).toBe(0);

  const phone = await phoneFor('Juno');
  await button(phone, /^Job/).click();
  await button(phone, 'Guide me').click();
  await follow(phone);
  await textOf(gm.getByRole('log')).toContain('Identify');
});

test('a lobby that cannot reach Paydata says so, and opens on another try', async () => {
  const { gm, stopServer, startServerAgain } = await gameNight();
  await button(gm, 'Start a guided run').click();
  await guide(gm).waitFor();
  await stopServer();
  await gm.getByRole('link', { name: 'Back to the scenarios' }).click();
  await textOf(gm.getByRole('main')).toContain('Check that it is still running');
  await startServerAgain();
  await button(gm, 'Try again').click();
  await textOf(gm.getByRole('main')).toMatch(/Your tables.*Lucky Cat Pawn/is);
});
