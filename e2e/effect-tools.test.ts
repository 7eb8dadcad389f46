import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, expectAccessible, gameNight, openFile, PHONE, tap, textOf, turn } from './support/game-night.js';

const NIGHT_SALE = readFileSync(new URL('../src/heist/testing/night-sale.yaml', import.meta.url), 'utf8');

const bar = (gm) => gm.getByRole('region', { name: 'Make things happen' });

test('in a plain scenario, one tap raises the alarm, starts a timer or ticks it', async () => {
  const { gm, phoneFor } = await gameNight();
  await button(gm, 'Play Lucky Cat Pawn').click();
  const phone = await phoneFor('Juno');
  await button(gm, 'Raise the alarm off').click();
  await button(gm, 'Raise the alarm on').waitFor();
  await button(gm, 'Start a timer').click();
  await button(gm, 'Tick Timer').click();
  await textOf(phone.getByRole('list', { name: 'Clocks' })).toMatch(/Timer\s+1\/4/);
  await expectAccessible(gm);
  expect(await bar(phone).count()).toBe(0);
});

test('the GM fires a twist from a phone that cuts nothing off, sees which beat is near, and holds it', async () => {
  const { gm, open } = await gameNight();
  await openFile(gm, 'night-sale.yaml', NIGHT_SALE.replace('segments: 20', 'segments: 4'));
  await tap(gm, /^Ping/);
  const phone = await open(gm.url(), PHONE);
  await button(phone, 'Vane works late').waitFor();
  const spill = (part) => Math.max(part.scrollWidth - part.clientWidth, part.scrollHeight - part.clientHeight - 2);
  for (const part of [phone.getByRole('heading', { level: 1 }), bar(phone).locator('> div')])
    expect(await part.evaluate(spill)).toBe(0);
  await expectAccessible(phone);
  await button(phone, 'Vane works late').click();
  await textOf(gm.getByRole('log')).toContain('A light comes on upstairs.');
  await button(gm, 'Beats 1 near').click();
  await textOf(gm.getByRole('dialog')).toContain('Now “Patrol returns” has 2 segments to go.');
  await button(gm, 'Hold: The patrol').click();
  await button(gm, 'Release: The patrol').waitFor();
  await expectAccessible(gm);
});

test('the GM gives an idea an effect, and keeps it as a task that needs no roll', async () => {
  const { gm, phoneFor } = await gameNight();
  await openFile(gm, 'night-sale.yaml', NIGHT_SALE);
  const phone = await phoneFor('Marrow');
  await button(phone, /^Something else…/).click();
  await phone.getByLabel('What do you try?').fill('Ring the porter');
  await button(phone, 'Ask the GM').click();
  await button(gm, 'If it works…').click();
  await gm.getByLabel('Effect', { exact: true }).selectOption({ label: 'Set a device' });
  await gm.getByLabel('New state').fill('open');
  await expectAccessible(gm);
  await button(gm, 'Add it').click();
  await textOf(turn(gm)).toContain('Set Side Door to open');
  await tap(gm, 'Yes, no roll');
  await textOf(turn(gm)).toContain('Nothing is rolled');
  for (const answer of ['Keep it as a task…', '1 turn']) await tap(gm, answer);
  await tap(phone, /^Task: Ring the porter/);
  await textOf(gm.getByRole('log')).toContain('Side Door is now open.');
});
