import { expect, test } from 'vitest';
import { button, expectAccessible, gameNight, tap, textOf, turn, withSums } from './support/game-night.js';

async function atTheTable() {
  const night = await gameNight();
  await button(night.gm, 'Play Lucky Cat Pawn').click();
  return { ...night, phone: await night.phoneFor('Juno') };
}

async function useTool(gm, title, fields) {
  await button(gm, 'Tools').click();
  await gm.locator('summary', { hasText: title }).click();
  const form = gm.getByRole('form', { name: title });
  for (const [label, value] of Object.entries(fields)) {
    const field = form.getByLabel(label, { exact: true });
    await (typeof value === 'string' ? field.fill(value) : field.selectOption(value));
  }
  await expectAccessible(gm);
  await form.getByRole('button').click();
  await gm.getByRole('dialog').waitFor({ state: 'hidden' });
}

test('a player improvises, the GM rules, and the player sees the odds before rolling', async () => {
  const { gm, phone } = await atTheTable();
  await button(phone, /^Something else…/).click();
  await phone.getByLabel('What do you try?').fill('<b>Fake</b> a fire drill');
  await expectAccessible(phone);
  await button(phone, 'Ask the GM').click();
  await textOf(turn(phone)).toContain('Waiting for the GM');
  await textOf(turn(gm)).toContain('Juno tries “<b>Fake</b> a fire drill”. Which skill?');
  for (const answer of [/^Hacking$/, /^Hard/, /^1 turn$/]) await tap(gm, answer);
  await textOf(turn(phone)).toMatch(/Try “<b>Fake<\/b> a fire drill”\s+Hacking · Hard \(−2\) · 1 turn\s+\d+%/);
  await tap(phone, /^Try/);
  await textOf(await withSums(phone, 'fire drill')).toContain('Difficulty');
});

test('the GM narrates, adds a node, and undoes and redoes it from the keyboard', async () => {
  const { gm, phone } = await atTheTable();
  await useTool(gm, 'Narrate', { 'What is said': 'Boots in the hall.' });
  await textOf(phone.getByRole('log')).toContain('GM: Boots in the hall.');
  await useTool(gm, 'Add a node', { Name: 'Annex', 'Seen at once by': { label: 'Every hacker' } });
  await textOf(phone.getByRole('main')).toContain('Annex');
  await gm.keyboard.press('z');
  await textOf(phone.getByRole('main')).not.toContain('Annex');
  await textOf(gm.getByRole('main')).not.toContain('Annex');
  await gm.keyboard.press('y');
  await textOf(phone.getByRole('main')).toContain('Annex');
});

test('the GM modifies a roll, changes a meter, and reveals and hides something', async () => {
  const { gm, phone } = await atTheTable();
  await useTool(gm, 'Modify the next roll', { 'Next roll for': { label: 'Breach' } });
  await textOf(phone.getByRole('log')).toContain("Juno's next roll for Breach takes Teammate's help +1.");
  await useTool(gm, 'Change a meter or rating', { Which: { label: 'Wounds' }, 'New value': '1' });
  await textOf(gm.getByRole('log')).toContain('Juno: Wounds goes from 0 to 1.');
  await useTool(gm, 'Reveal something', { What: { index: 1 } });
  await textOf(phone.getByRole('log')).toContain('Juno learns of');
  await useTool(gm, 'Hide something', { What: { index: 1 } });
  await textOf(gm.getByRole('log')).toContain('is hidden from Juno.');
});

test('a hacker added in play gets a link that still works after a restart', async () => {
  const { gm, phoneFor, stopServer, startServerAgain } = await atTheTable();
  await useTool(gm, 'Add a hacker', { Name: 'Latecomer' });
  const phone = await phoneFor('Latecomer');
  await textOf(turn(phone)).toContain('Waiting for Juno');
  await stopServer();
  await startServerAgain();
  await phone.reload();
  await textOf(phone.getByRole('log')).toContain('Latecomer joins the run');
});

test('undoing "Add a hacker" closes that phone, and redoing it opens the phone again', async () => {
  const { gm, phoneFor } = await atTheTable();
  await useTool(gm, 'Add a hacker', { Name: 'Latecomer' });
  const phone = await phoneFor('Latecomer');
  await textOf(turn(phone)).toContain('Waiting for Juno');
  await button(gm, 'Undo').click();
  await textOf(phone.getByRole('main')).toContain('taken this hacker out of the run');
  await button(gm, 'Redo').click();
  await turn(phone).getByText('Waiting for Juno').waitFor();
});

test('a narration that is too long is refused with the limit, and stays in its field', async () => {
  const { gm } = await atTheTable();
  await button(gm, 'Tools').click();
  await gm.locator('summary', { hasText: 'Narrate' }).click();
  for (const [length, limit] of [
    [2001, 'the limit is 2,000'],
    [1_000_001, 'the limit of 16 kB'],
  ]) {
    await gm.getByLabel('What is said').fill('x '.repeat(length).slice(0, length));
    await button(gm, 'Say it').click();
    await textOf(gm.getByRole('alert')).toContain(limit);
    await button(gm.getByRole('alert'), 'Dismiss').click();
    expect(await gm.getByLabel('What is said').inputValue()).toHaveLength(length);
  }
});

test("an objective's targets are those that fit its goal", async () => {
  const { gm, phone } = await atTheTable();
  await button(gm, 'Tools').click();
  await gm.locator('summary', { hasText: 'Add an objective' }).click();
  const form = gm.getByRole('form', { name: 'Add an objective' });
  await form.getByLabel('Goal').selectOption('Disable');
  expect(await form.getByLabel('Target').locator('option').allInnerTexts()).toEqual([
    'Counter Camera (not found yet)',
    'Alley Door (not found yet)',
  ]);
  await form.getByRole('button').click();
  await textOf(phone.getByRole('log')).toContain('A new objective: Disable Counter Camera');
});

test("in step with the crew, the next round waits for the GM's tap", async () => {
  const { gm, phone } = await atTheTable();
  await gm.keyboard.press('g');
  await gm.getByLabel(/^Keep step with the crew/).click();
  await expect.poll(() => gm.getByLabel(/^Keep step with the crew/).isChecked()).toBe(true);
  await button(gm, 'Close').click();
  await tap(phone, /^End the turn/);
  await textOf(turn(phone)).toContain('Waiting for the GM');
  await tap(gm, /^Next round/);
  await textOf(phone.getByRole('banner')).toContain('Round 2');
});
