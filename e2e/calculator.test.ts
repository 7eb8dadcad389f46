import { expect, test } from 'vitest';
import { checksOf, formulasOf } from '../src/forecast/calculator.js';
import { RULE_SETS } from '../src/rulesets/index.js';
import { PHONE_HOST } from './support/chromium.js';
import { button, expectAccessible, gameNight, textOf } from './support/game-night.js';

const PHONE = { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true };

/** As a player opens it: with no secret, over plain HTTP. */
async function calculator(name, device) {
  const { gm, open } = await gameNight();
  return open(`http://${PHONE_HOST}:${new URL(gm.url()).port}/#/calculator/${name}`, device);
}

const answer = (page) => page.getByRole('region', { name: 'Answer' });

async function fill(page, values) {
  for (const [label, value] of Object.entries(values)) await page.getByLabel(label, { exact: true }).fill(value);
}

test('the lobby leads to the calculator and back, and no rules are loaded before then', async () => {
  const { gm } = await gameNight();
  await button(gm, 'Play Cold Chain').waitFor();
  const loaded = await gm.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(loaded.join()).not.toMatch(/calculator|worker/);
  await gm.getByRole('link', { name: 'Calculator' }).click();
  await button(gm, 'Poker').click();
  await textOf(gm.getByRole('heading', { level: 2 })).toBe('Poker');
  await gm.getByRole('link', { name: 'Back to the scenarios' }).click();
  await button(gm, 'Play Cold Chain').waitFor();
});

test('a check shows its exact odds, and Roll shows its dice', async () => {
  const page = await calculator('savage.trait');
  await page.getByLabel('Die', { exact: true }).fill('d12+2');
  await textOf(page.getByRole('row', { name: /^Critical Failure/i })).toMatch(/1\/72\s+1\.4%/);
  await page.getByLabel('Die', { exact: true }).fill('8');
  await textOf(page.getByRole('row', { name: /^Critical Failure/i })).toMatch(/1\/48\s+2\.1%/);
  await button(page, 'Roll').click();
  await textOf(page.getByRole('region', { name: 'Your roll' })).toContain('Trait roll');
  await expectAccessible(page);
  await button(page, 'Switch to light colors').click();
  await expectAccessible(page);
});

test('a formula asks for what it lacks, gives its value, and has no dice to roll', async () => {
  const page = await calculator('shadowrun.program-size');
  await textOf(answer(page)).toContain('Fill in Rating and Multiplier.');
  await fill(page, { Rating: '6', Multiplier: '3' });
  await textOf(page.getByRole('status')).toBe('108');
  expect(await button(page, 'Roll').count()).toBe(0);
});

test('a bad value gets a plain message, and no odds until it is mended', async () => {
  const page = await calculator('shadowrun.test', PHONE);
  await fill(page, { Dice: 'lots', Target: '4' });
  await textOf(page.getByRole('alert')).toBe('Dice cannot be "lots"; make it a whole number from 0 to 100.');
  expect(await button(page, 'Roll').isDisabled()).toBe(true);
  expect(await page.getByRole('table').count()).toBe(0);
  await expectAccessible(page);
  await fill(page, { Dice: '2' });
  await textOf(page.getByRole('row', { name: /^1 / })).toMatch(/1\/2\s+50\.0%\s+75\.0%/);
  await expectAccessible(page);
});

test('every check and formula is offered, under its game', async () => {
  const page = await calculator('');
  await answer(page).waitFor();
  const offered = await page.locator('nav option').evaluateAll((options) => options.map(({ value }) => value));
  expect(offered.sort()).toEqual([...checksOf(RULE_SETS).keys(), ...formulasOf(RULE_SETS).keys()].sort());
  for (const { name, checks, formulas } of RULE_SETS) {
    const buttons = page.getByRole('region', { name, exact: true }).getByRole('button');
    expect(await buttons.count()).toBe(checks.length + formulas.length);
  }
});

test('the largest pools can be rolled, and left, while their odds are still being worked out', async () => {
  const page = await calculator('shadowrun.attack', PHONE);
  await fill(page, { Decking: '100', Evasion: '9', Resist: '100', Rating: '11', Bod: '100' });
  await button(page, 'Roll').click();
  await textOf(page.getByRole('region', { name: 'Your roll' })).toContain('Attack');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByLabel('Check or formula').selectOption('savage.trait');
  await textOf(page.getByRole('row', { name: /^Critical Failure/i })).toContain('1/48');
});

test('the address holds what was entered, through a reload and a visit to another formula', async () => {
  const page = await calculator('shadowrun.hacking-pool');
  await fill(page, { Intelligence: '6', MPCP: '9' });
  await page.getByLabel('Mode').selectOption({ label: 'ER' });
  const address = page.url();
  expect(address).toMatch(/#\/calculator\/shadowrun.hacking-pool\?intelligence=6&mpcp=9&mode=er$/);
  await page.reload();
  await button(page, 'Program size').click();
  await button(page, 'Hacking pool').click();
  expect([page.url(), await page.getByLabel('MPCP').inputValue()]).toEqual([address, '9']);
});

test("a player's phone links to the calculator, at their own game", async () => {
  const { gm, phoneFor } = await gameNight();
  await button(gm, 'Play Chain of Custody').click();
  const phone = await phoneFor('Alibi');
  const opened = phone.context().waitForEvent('page');
  await phone.getByRole('button', { name: /^Job/ }).click();
  await phone.getByRole('link', { name: /^Calculator/ }).click();
  await textOf((await opened).getByRole('heading', { level: 2 })).toBe('Penetration');
});
