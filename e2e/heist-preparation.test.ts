import { expect, test } from 'vitest';
import { button, expectAccessible, gameNight, textOf } from './support/game-night.js';

const SLOW = { timeout: 120_000 };

test("the GM's sheet has all of a heist, and the handout only what the players know", async () => {
  const { gm } = await gameNight();
  await button(gm, 'Print Dead Air').click();
  const paper = gm.locator('.paper');
  const secrets = [
    'Security wakes',
    'Lockdown',
    'Duchess',
    'the man who hired you',
    'Patch in Master Control',
    'The defenses',
  ];
  await textOf(paper).toContain('When the alarm is on: Tick “Midnight” by +2.');
  for (const secret of secrets) expect(await paper.textContent()).toContain(secret);
  expect(await paper.locator('.tally', { hasText: 'Security wakes' }).locator('.boxes i').count()).toBe(2);
  await expectAccessible(gm);
  expect((await gm.pdf({ format: 'Letter' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(3);

  await gm.getByText("Players' handout").click();
  await textOf(paper).toMatch(/The plan.*Tape Vault.*The crew.*Tamsin.*Clocks.*Midnight/s);
  for (const secret of secrets) expect(await paper.innerHTML()).not.toContain(secret);

  await gm.getByText("Marrow's card").click();
  await textOf(paper.getByRole('row', { name: /^Breach/ })).toMatch(/\d+%/);
});

test('the generator writes a heist for the crew that is picked', async () => {
  const { gm } = await gameNight();
  await button(gm, 'Generate a network').click();
  const dialog = gm.getByRole('dialog');
  await dialog.getByLabel('One node').click();
  await dialog.getByLabel('3', { exact: true }).click();
  expect(await dialog.getByLabel('Small').isChecked()).toBe(true);
  await button(gm, 'Generate').click();
  await button(gm, 'Play').waitFor(SLOW);
  await textOf(dialog).toMatch(/Crew: \w+, \w+ and \w+\./);
}, 150_000);

test("a heist's forecast shows each player's decisions", async () => {
  const { gm } = await gameNight();
  await button(gm, 'Forecast Dead Air').click();
  await gm.locator('.losses.seats').waitFor(SLOW);
  await textOf(gm.locator('.losses.seats')).toMatch(/Marrow\s+\d+\s+Tamsin\s+\d+\s+Osei\s+\d+/);
}, 150_000);
