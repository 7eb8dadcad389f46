import { expect, test } from 'vitest';
import {
  button,
  expectAccessible,
  gameNight,
  tap,
  textOf,
  turn,
  typeDice,
  useRealDice,
  withSums,
} from './support/game-night.js';

/** Sparks has Hacking d8, Science d6, three Bennies and real dice. She acts before Moth and the drones. */
async function onTheRoof() {
  const { gm, phoneFor } = await gameNight();
  await button(gm, 'Play Rooftop Delivery').click();
  const phone = await phoneFor('Sparks');
  await useRealDice(phone, 'Sparks');
  return { gm, phone };
}

function action(page, name) {
  return turn(page).getByRole('button', { name });
}

test('a decker sees the odds, hacks on the fly with a real deck, and brings a drone down', async () => {
  const { gm, phone } = await onTheRoof();
  await tap(phone, /^On the fly: Blast/);
  await textOf(action(phone, /^Target Scout Drone/)).toMatch(/a Benny, and a hand worth 2 PP.*Backfire\s+55%/s);
  await textOf(phone.getByRole('main')).toMatch(/Rerolls\s+3/);
  await expectAccessible(phone);

  await tap(phone, /^Target Scout Drone/);
  await typeDice(phone, '5 2');
  await phone.getByLabel('What your cards show').fill('KS KS joker 2C 7D 9S');
  await phone.keyboard.press('Enter');
  await textOf(phone.locator('body')).toMatch(/twice|already/);
  await typeDice(phone, 'KS KH joker 2C 7D 9S');
  const log = gm.getByRole('log');
  await textOf(await withSums(gm, 'Three of a kind')).toMatch(/Three of a kind.*worth 6 PP/s);
  await textOf(log).toContain('The Joker returns the ante');
  const pickedOut = log.getByRole('img', { name: /^card: \w+$/ });
  expect(await pickedOut.evaluateAll((cards) => cards.map((card) => card.textContent))).toEqual(['K♠', 'K♥', '★']);
  await expectAccessible(gm);

  await typeDice(phone, '3 2');
  await typeDice(phone, '5 7');
  await textOf(log).toMatch(/Scout Drone is down.*Objective done/s);
  await textOf(await withSums(gm, 'Blast')).toMatch(/Surplus\s\+4.*Above\syour\sRank\s−2/s);
  await textOf(phone.getByRole('main')).toMatch(/Rerolls\s+3.*Points\s+10\/10/s);
});

test('the GM adds a synth in play, and is told the damage that a Bolt does to it', async () => {
  const { gm, phone } = await onTheRoof();
  await button(gm, 'Add to the scene').click();
  const form = gm.getByRole('form', { name: 'Add to the scene' });
  await form.getByLabel('Name').fill('Porter');
  await form.getByLabel('Kind').selectOption('synth');
  await form.getByLabel('Firewall').fill('6');
  await expectAccessible(gm);
  await gm.keyboard.press('Enter');
  await textOf(phone.getByRole('log')).toContain('Porter enters the scene.');

  await tap(phone, /^Run Bolt/);
  await turn(phone).getByText('Not possible now').click();
  await textOf(turn(phone)).toMatch(/Night Guard.*Bolt works only against drones and synths/s);
  await action(phone, /^Modifier: \+1d6 damage/).click();
  await textOf(action(phone, /^Target Porter/)).toContain('3 PP');
  await tap(phone, /^Target Porter/);
  await typeDice(phone, '7 2');
  await typeDice(phone, '4 5 2');
  await textOf(gm.getByRole('log')).toContain('Porter takes 11 damage.');
  await textOf(phone.getByRole('main')).toMatch(/Points\s+7\/10/);
  await button(phone, /^The scene/).click();
  await textOf(phone.getByRole('dialog')).toMatch(/Porter\s+standing\s+Firewall:\s+6/);
});

test('the GM is asked for a roll that the scenario gives no die for, while the player waits', async () => {
  const { gm, phone } = await onTheRoof();
  await button(gm, 'Add to the scene').click();
  await gm.getByRole('form', { name: 'Add to the scene' }).getByLabel('Name').fill('Porter');
  await gm.keyboard.press('Enter');
  await textOf(phone.getByRole('log')).toContain('Porter enters the scene.');

  await tap(phone, /^Run Stun/);
  await tap(phone, /^Target Porter/);
  await typeDice(phone, '9 2');
  await textOf(turn(gm)).toContain('it needs a Vigor roll of 6 or more');
  expect(await action(phone, 'It succeeds').count()).toBe(0);
  await expectAccessible(gm);
  await tap(gm, 'It succeeds');
  await textOf(phone.getByRole('log')).toContain("Porter resists Sparks's Stun.");
});
