import { expect, test } from 'vitest';
import {
  button,
  edgesOf,
  expectAccessible,
  fromMore,
  gameNight,
  openFile,
  PHONE,
  textOf,
  turn,
} from './support/game-night.js';

const JOB = `
format: 1
ruleset: savage
title: Night Desk
opposition: { name: The Porter, remarks: { notices: ['Who goes there?'] } }
hackers: [{ name: Ada, plugs: wireless, skills: { hacking: d8 } }]
nodes: [{ name: Desk, rating: 1, files: [{ name: Ledger }, { name: Diary }] }]
objectives: [{ do: download, target: Ledger }, { do: download, target: Diary, optional: true }]
`;

test('the GM speaks as the opposition, in typed words or a stock remark, and a player only sees it', async () => {
  const { gm, phoneFor } = await gameNight();
  await openFile(gm, 'job.yaml', JOB);
  const phone = await phoneFor('Ada');
  await button(gm, 'Speak').click();
  await expectAccessible(gm);
  await gm.keyboard.type('Wipe your feet.');
  await gm.keyboard.press('Enter');
  await textOf(phone.getByRole('log')).toMatch(/The Porter.*Wipe your feet/is);
  await button(gm, 'Speak').click();
  await button(gm, 'Who goes there?').click();
  await textOf(phone.getByRole('log')).toContain('Who goes there?');

  expect(await button(phone, 'Speak').count()).toBe(0);
  await button(phone, 'Job 0/1').click();
  await textOf(phone.getByRole('region', { name: 'The opposition' })).toMatch(/The Porter\s+Watching/i);
});

test('Invite stands out until the seats are taken, and More gets out of the way once used', async () => {
  const { gm, open, phoneFor } = await gameNight();
  await openFile(gm, 'job.yaml', JOB);
  const invite = () => expect.poll(() => button(gm, 'Invite').getAttribute('class'));
  await invite().toContain('primary');
  await phoneFor('Ada');
  await invite().not.toContain('primary');

  const pocket = await open(gm.url(), PHONE);
  await button(pocket, 'More').click();
  await expectAccessible(pocket);
  await fromMore(pocket, 'End the run');
  await button(pocket, 'Cancel').click();
  expect(await button(pocket, 'End the run').count()).toBe(0);
  await expect.poll(() => pocket.evaluate(() => document.activeElement.textContent)).toContain('More');
});

test("a heist's chart and turning point fit a laptop with the rest of its debrief", async () => {
  const { gm } = await gameNight();
  await button(gm, 'Play Dead Air').click();
  await fromMore(gm, 'Quick-resolve');
  const { bottom } = await edgesOf(gm.locator('.chances'));
  expect(bottom).toBeLessThanOrEqual((await edgesOf(turn(gm))).bottom);
});
