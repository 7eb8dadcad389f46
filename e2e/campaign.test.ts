import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fileWith, paydata } from './support/commands.js';
import {
  button,
  expectAccessible,
  fromMore,
  gameNight,
  openFile,
  tap,
  textOf,
  turn,
  typeDice,
  useRealDice,
} from './support/game-night.js';

const JOB = `
format: 1
ruleset: savage
title: The Back Room
nodes: [{ name: Office, entry: cabled, files: [{ name: Rota, text: Nobody works Sundays. }] }]
hackers: [{ name: Juno, plugs: cabled, bennies: 0, skills: { hacking: d8 } }]
`;

async function endRun(gm) {
  await fromMore(gm, 'End the run');
  await button(gm, 'End it').click();
}

test('a hacker leaves a backdoor, time passes, and they come back through it', async () => {
  const { gm, phoneFor } = await gameNight();
  await openFile(gm, 'job.yaml', JOB);
  const phone = await phoneFor('Juno');
  await useRealDice(phone, 'Juno');
  await tap(phone, /^Breach/);
  await typeDice(phone, '7 2');
  await tap(phone, /^Backdoor/);
  await typeDice(phone, '5 2');
  await endRun(gm);

  await button(gm, 'Let time pass').click();
  await button(gm, 'A day').click();
  await textOf(phone.locator('.log')).toContain("Juno's backdoor into Office has closed.");
  await button(gm, 'Undo').click();
  await button(gm, 'Let time pass').click();
  await button(gm, 'A night').click();
  await button(phone, "Juno's page").click();
  await textOf(phone.getByRole('dialog')).toMatch(/Backdoor into Office.*16 hours.*The Back Room/s);
  await expectAccessible(phone);

  await button(gm, 'Next run').click();
  await gm
    .getByRole('dialog')
    .getByRole('button', { name: /The Back Room/ })
    .click();
  await textOf(phone.locator('.log')).toContain('It is 2 January 2095, 05:00.');
  await tap(phone, /^Slip back into/);
  await textOf(turn(phone)).toContain('Datamine');
});

test("a player's downtime form shows its terms as it is filled in, and folds once it is done", async () => {
  const { gm, phoneFor } = await gameNight();
  await openFile(gm, 'job.yaml', '{ format: 1, ruleset: palladium, title: Job, nodes: [{ name: Hub }] }');
  const phone = await phoneFor('Cyberjacker');
  await endRun(gm);
  await button(phone, "Cyberjacker's page").click();
  await phone.locator('summary', { hasText: /stealth/i }).click();
  const form = phone.getByRole('form', { name: /stealth/i });
  await form.locator('[name=percent]').fill('x');
  await textOf(form.getByRole('status')).toContain('cannot be "x"');
  await form.locator('[name=percent]').fill('70');
  await form.locator('[name=way]').selectOption('buy');
  await textOf(form.getByRole('status')).toContain('$');
  await expectAccessible(phone);
  await form.getByRole('button').click();
  await textOf(phone.getByRole('dialog')).toContain('Spent');
  expect(await form.count()).toBe(0);
});

test('a table that is exported from the page restores on the command line, and the other way round', async () => {
  const { gm } = await gameNight();
  await openFile(gm, 'job.yaml', JOB);
  await endRun(gm);
  await gm.getByRole('link', { name: 'Back to the lobby' }).click();
  const [download] = await Promise.all([gm.waitForEvent('download'), button(gm, 'Export The Back Room').click()]);
  const data = ['--data', mkdtempSync(join(tmpdir(), 'paydata-'))];
  expect((await paydata(['restore', await download.path(), ...data])).stdout).toContain('"The Back Room" is restored');
  const cut = fileWith(readFileSync(await download.path(), 'utf8').slice(0, 900));
  expect((await paydata(['restore', cut, ...data])).stderr).toContain('is damaged');

  const { stdout } = await paydata(['export', ...data]);
  await gm.locator('input[type=file][multiple]').setInputFiles(fileWith(stdout));
  await expect.poll(() => gm.getByRole('link', { name: /The Back Room/ }).count()).toBe(2);
});
