import { expect, test } from 'vitest';
import { button, expectAccessible, fromMore, gameNight, openFile, textOf } from './support/game-night.js';

const JOB = `
format: 1
ruleset: palladium
title: The Vault
nodes: [{ name: Vault, files: [{ name: Deeds }] }]
objectives: [{ do: download, target: Deeds }]
hackers:
  - name: Moth
    skills: { operation: 80, programming: 60, hacking: 60, networks: 60, cyberjacking: 60 }
    programs: [{ name: Watchdog, kind: melee, damage: 4d6 }]
`;

async function afterARun() {
  const { gm, phoneFor } = await gameNight();
  await openFile(gm, 'job.yaml', JOB);
  const phone = await phoneFor('Moth');
  await fromMore(gm, 'End the run');
  await button(gm, 'End it').click();
  await button(phone, "Moth's page").waitFor();
  return { gm, phone };
}

const dialog = (page) => page.getByRole('dialog').last();
const hacking = (page) => dialog(page).getByLabel(/^(Computer )?Hacking/);

async function openOwnForm(phone) {
  await phone.locator('.status').click();
  await button(phone, 'Change the sheet').click();
}

async function proposeHacking(phone, percent) {
  await openOwnForm(phone);
  await hacking(phone).fill(percent);
  await button(phone, 'Send to the GM').click();
  await dialog(phone).waitFor({ state: 'detached' });
}

async function buyCloak(phone) {
  await button(phone, "Moth's page").click();
  await dialog(phone)
    .locator('summary', { hasText: /stealth/i })
    .click();
  await dialog(phone).getByLabel('Name').fill('Cloak');
  await dialog(phone).locator('select[name=way]').selectOption('buy');
  await dialog(phone)
    .getByRole('button', { name: /stealth/i })
    .click();
  await textOf(dialog(phone)).toContain('Spent');
  await button(phone, 'Close').click();
}

async function expectOnSheet(phone, ...patterns) {
  await phone.locator('.status').click();
  for (const pattern of patterns) await textOf(dialog(phone)).toMatch(pattern);
  await button(phone, 'Close').click();
}

test("a purchase and a second proposal reach the GM's open review, and Undo brings the proposal back", async () => {
  const { gm, phone } = await afterARun();
  await proposeHacking(phone, '70');
  await button(gm, 'Look it over').click();
  await dialog(gm).getByLabel('I.Q.').fill('15');
  await textOf(dialog(gm)).not.toMatch(/Start from|Pick one/);
  await buyCloak(phone);
  await proposeHacking(phone, '75');
  await textOf(gm.getByRole('region', { name: 'Changes' })).toMatch(/^I\.Q\.\s+12 → 15\s+Computer Hacking\s+60 → 75$/);
  await textOf(dialog(gm)).toContain('Changes have come in');
  await expectAccessible(gm);
  await button(gm, 'Accept').click();
  await expectOnSheet(phone, /Hacking\s+75%/, /Cloak/, /Watchdog/);

  await button(gm, 'Undo').click();
  await textOf(phone.locator('.sent-sheet')).toContain('waiting for the GM');
});

test("the GM's own open form keeps a purchase, and leaves a proposal waiting", async () => {
  const { gm, phone } = await afterARun();
  await button(gm, 'Sheet and dice').click();
  await button(gm, 'Change the sheet').click();
  await dialog(gm).getByLabel('Name').fill('Wren');
  await buyCloak(phone);
  await proposeHacking(phone, '70');
  await button(gm, 'Use this sheet').click();
  await expectOnSheet(phone, /Wren/, /Hacking\s+60%/, /Cloak/);
  await button(gm, 'Look it over').click();
  await textOf(gm.getByRole('region', { name: 'Changes' })).toMatch(/^Computer Hacking\s+60 → 70$/);
});

test('declined changes come back only on request, and their notice can be dismissed', async () => {
  const { gm, phone } = await afterARun();
  await proposeHacking(phone, '70');
  await button(gm, 'Look it over').click();
  await button(gm, 'Decline').click();
  await textOf(phone.locator('.sent-sheet')).toContain('declined');
  await openOwnForm(phone);
  expect(await hacking(phone).inputValue()).toBe('60');
  await button(phone, 'Close').click();
  await button(phone, 'Change it').click();
  expect(await hacking(phone).inputValue()).toBe('70');
  await button(phone, 'Close').click();
  await button(phone, 'Dismiss').click();
  await phone.locator('.sent-sheet').waitFor({ state: 'detached' });
});

test('an earlier run can be read on a phone, and exports as it did before the next began', async () => {
  const { gm, phone } = await afterARun();
  const exported = async () => {
    const text = await gm.getByLabel('Markdown', { exact: true }).inputValue();
    await dialog(gm).getByRole('button', { name: 'Close' }).click();
    return text;
  };
  await buyCloak(phone);
  await fromMore(gm, 'Export the log');
  const before = await exported();
  await button(gm, 'Next run').click();
  await dialog(gm)
    .getByRole('button', { name: /The Vault/ })
    .click();
  await fromMore(gm, 'Earlier runs');
  await button(dialog(gm), 'Export the log').click();
  expect(await exported()).toBe(before);
  expect(before).toMatch(/^# The Vault.*Not done.*Run lost/s);

  await button(phone, /^Job/).click();
  await button(phone, 'Earlier runs').click();
  await textOf(dialog(phone)).toMatch(/Run lost.*Cloak/s);
  await expectAccessible(phone);
});

test("a GURPS sheet and its form go by the table's date", async () => {
  const { gm } = await gameNight();
  await openFile(gm, 'job.yaml', '{ format: 1, ruleset: gurps, title: Bank, date: 2120-03, nodes: [{ name: Bank }] }');
  await fromMore(gm, 'End the run');
  await button(gm, 'End it').click();
  await button(gm, 'Let time pass').click();
  await button(gm, 'A month').click();
  await button(gm, 'Sheet and dice').click();
  await textOf(dialog(gm)).toContain('1 month old');
  await button(gm, 'Change the sheet').click();
  await textOf(dialog(gm)).toContain('Intrusion roll');
  expect(await dialog(gm).innerText()).not.toContain('not out yet');
});

test('a program can be removed from a sheet, but not the skills that every sheet has', async () => {
  const { phone } = await afterARun();
  await openOwnForm(phone);
  await button(phone, 'Show the whole sheet').click();
  await button(phone, 'Remove Watchdog').waitFor();
  expect(await button(phone, 'Remove Skills').count()).toBe(0);
});
