import { expect, test } from 'vitest';
import { saved, tab, upload } from './support/editor.js';
import { button, expectAccessible, gameNight, tap, textOf, turn, useRealDice, withSums } from './support/game-night.js';

const [YELLOW, GREEN, RED, PURPLE, BLACK] = ['Proficiency', 'Ability', 'Challenge', 'Difficulty', 'Setback'];
const PIM = [YELLOW, YELLOW, GREEN];

/** Pim has Intellect 3 and Computers 2, real dice, and a level 2 panel in front of him. */
async function atTheDoorPanel() {
  const { gm, phoneFor } = await gameNight();
  await button(gm, 'Play Docking Bay Nine').click();
  const phone = await phoneFor('Pim Voto');
  await useRealDice(phone, 'Pim Voto');
  return { gm, phone };
}

function action(page, name) {
  return turn(page).getByRole('button', { name });
}

function poolOf(locator) {
  return expect.poll(() => locator.locator('.die').evaluateAll((dice) => dice.map((die) => die.ariaLabel)));
}

/** The box follows the table's reply, so `check` would find it unchanged. */
async function tick(page, name) {
  const box = page.getByRole('checkbox', { name: `Combine: ${name}` });
  const before = await box.isChecked();
  await box.click();
  await expect.poll(() => box.isChecked()).toBe(!before);
}

async function tapFaces(page, faces) {
  for (const face of faces) await button(turn(page), face).click();
  await tap(page, /^Enter$/);
}

test('a slicer combines two actions, throws real dice both ways, spends a Triumph and gets out', async () => {
  const { gm, phone } = await atTheDoorPanel();
  const decrypt = action(phone, /^Decrypt Door Panel/);
  await poolOf(decrypt).toEqual([...PIM, PURPLE, PURPLE]);
  await textOf(decrypt).toMatch(/Intrusion 40%.*Failure raises.*70%/s);

  await tick(phone, 'Decrypt Door Panel');
  await tick(phone, 'Seize Bay Door');
  const together = action(phone, /^Roll 2 actions together/);
  await poolOf(together).toEqual([...PIM, PURPLE, PURPLE, PURPLE]);
  await textOf(together).toMatch(/Intrusion 63%.*58%/s);
  await expectAccessible(phone);

  await tap(phone, /^Roll 2 actions together/);
  await tapFaces(phone, [
    'Proficiency: Triumph',
    'Proficiency: Success, Advantage',
    'Ability: blank',
    'Difficulty: Failure',
    'Difficulty: Threat',
    'Difficulty: blank',
  ]);
  await textOf(turn(phone)).toContain('A Triumph!');
  await tap(phone, 'Reveal something hidden');
  await textOf(await withSums(gm, 'Decrypt')).toMatch(
    /1 success, 1 Triumph.*Bay Door is now open.*reveals Dockmaster's Note/s,
  );

  await tap(phone, /^Erase Impound Order/);
  await button(phone, 'Enter just the net symbols').click();
  await button(phone, /^Net successes.*one more/).click();
  await button(phone, /^Net advantage.*one less/).click({ clickCount: 2 });
  await expectAccessible(phone);
  await tap(phone, /^Enter$/);
  await textOf(await withSums(gm, 'Erase')).toMatch(/erases Impound Order.*1 success, 2 threat.*goes to White Alert/s);
  await poolOf(action(phone, /^Acquire Dockmaster's Note/)).toEqual([...PIM, RED, PURPLE]);

  await textOf(action(phone, /^Disconnect/)).toContain('Next step');
  await tap(phone, /^Disconnect/);
  for (const page of [gm, phone]) await textOf(turn(page)).toMatch(/Run won.*The network reached White Alert/s);
});

test("the GM's picks change the pool on the slicer's phone, and the GM spends the Despair", async () => {
  const { gm, phone } = await atTheDoorPanel();
  await tick(phone, 'Decrypt Door Panel');
  await tick(phone, 'Seize Bay Door');
  await turn(gm).getByText("The GM's picks").click();
  await action(gm, /^Charge a Setback for Seize Bay Door/).click();
  const together = action(phone, /^Roll 2 actions together/);
  await poolOf(together).toEqual([...PIM, PURPLE, PURPLE, BLACK]);
  await action(gm, /^Dark Destiny Point/).click();
  await poolOf(together).toEqual([...PIM, RED, PURPLE, BLACK]);

  await tap(phone, /^Roll 2 actions together/);
  await tapFaces(phone, [
    'Proficiency: Success, Success',
    'Proficiency: blank',
    'Ability: blank',
    'Challenge: Despair',
    'Difficulty: blank',
    'Setback: blank',
  ]);
  await textOf(turn(phone)).toContain('Waiting for');
  await tap(gm, 'The VI gets a step closer');
  await textOf(gm.getByRole('log')).toContain('The VI closes in on Pim Voto: 1 of 3.');
});

const CHASE = `{ format: 1, ruleset: starwars, title: Chase, nodes: [{ name: Panel }],
  clocks: [{ name: Seekers, ticks: round, needs: { alert: grey } }] }`;

test("the alert that starts a clock is picked in the editor, and printed on the GM's sheet", async () => {
  const { gm } = await gameNight();
  await upload(gm, CHASE);
  await gm.getByRole('link', { name: /^Chase/ }).click();
  await tab(gm, 'Heist');
  await gm.locator('summary', { hasText: 'Seekers' }).click();
  await gm.getByLabel('Alert', { exact: true }).selectOption({ label: 'Pursuit' });
  await saved(gm);
  await button(gm, /^Print/).click();
  await textOf(gm.locator('body')).toMatch(/Pursuit: if they.*One a round while the alert has reached Pursuit/s);
});
