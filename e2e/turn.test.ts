import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { fields } from '../src/rulesets/palladium/testing/runs.js';
import {
  button,
  expectAccessible,
  gameNight,
  openFile,
  tap,
  textOf,
  turn,
  typeDice,
  useRealDice,
} from './support/game-night.js';

/** Ada is a cyberjacker with real dice, outside a Lab that has ICE. */
async function atTheLab(ice = {}) {
  const { gm, phoneFor } = await gameNight();
  const lab = fields({ node: { ice: [{ kind: 'combat', ...ice }] }, hacker: { defense: 'ask' } });
  await openFile(gm, 'lab.yaml', stringify({ format: 1, ruleset: 'palladium', title: 'The Lab', ...lab }));
  const phone = await phoneFor('Ada');
  await useRealDice(phone, 'Ada');
  return { gm, phone };
}

async function narrate(gm, phone, text) {
  await button(gm, 'Tools').click();
  await gm.locator('summary', { hasText: 'Narrate' }).click();
  await gm.getByRole('textbox', { name: 'What is said' }).fill(text);
  await gm.keyboard.press('Enter');
  await phone.getByText(`GM: ${text}`).waitFor({ state: 'attached' });
}

test('a narration leaves half-typed dice and ideas as they are, and a blank idea is not sent', async () => {
  const { gm, phone } = await atTheLab();
  await button(phone, /^Something else…/).click();
  const idea = phone.getByLabel('What do you try?');
  await idea.fill('  ');
  await button(phone, 'Ask the GM').click();
  await textOf(phone.getByRole('dialog')).toContain('Write a few words first.');
  await expectAccessible(phone);
  await idea.fill('Pose as');
  await narrate(gm, phone, 'Boots in the hall.');
  expect(await idea.inputValue()).toBe('Pose as');
  await button(phone, 'Close').click();

  await tap(phone, /^Enter Lab/);
  const dice = phone.getByLabel('What your dice show');
  await dice.fill('1');
  await narrate(gm, phone, 'A door slams.');
  expect(await dice.inputValue()).toBe('1');
  await tap(phone, /^Enter$/);
  await textOf(turn(phone)).toContain('Prowl');
  expect(await dice.inputValue()).toBe('');
});

test('pulling the plug in place of a defense asks first and gives its odds, and the debrief says who was hurt', async () => {
  const { phone } = await atTheLab();
  await tap(phone, /^Enter Lab/);
  for (const face of ['1', '100']) await typeDice(phone, face);
  while (!(await button(phone, 'Parry').isVisible())) {
    if (await button(phone, 'Roll for me').isVisible()) await tap(phone, /^Roll for me/);
    else await tap(phone, /^Wait/);
  }
  await button(phone, /^Pull the plug 35%/).click();
  await textOf(phone.getByRole('dialog')).toMatch(/loses the run.*35\.0%/s);
  await expectAccessible(phone);
  await button(phone, 'Cancel').click();
  await tap(phone, /^Pull the plug/, true);
  for (const face of ['14', '2']) await typeDice(phone, face);
  await textOf(turn(phone)).toMatch(/Ada harmed.*Link Shock for 2 hours/s);
});

test('a hint asks first, where its action does', async () => {
  const { phone } = await atTheLab({ damage: '1d6x10', lethal: true });
  await tap(phone, /^Enter Lab/);
  for (const face of ['1', '100']) await typeDice(phone, face);
  await button(phone, 'Hint').click();
  await textOf(turn(phone)).toContain('would pick Jack out');
  await button(phone, 'Do that').click();
  await textOf(phone.getByRole('dialog')).toContain('The job is not done');
  await button(phone, 'Cancel').click();
  await tap(phone, /^Do that$/, true);
  await phone.getByText('You start to jack out.').first().waitFor({ state: 'attached' });
});
