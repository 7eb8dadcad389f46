import { expect, test } from 'vitest';
import { fileWith, paydata } from './support/commands.js';
import { editingTheShop, upload } from './support/editor.js';
import { button, expectAccessible, gameNight, textOf } from './support/game-night.js';

const SLOW = { timeout: 120_000 };
const VEX = 'format: 1\nruleset: starwars\nname: Vex\nintellect: 4\ncomputers: 3';

test('the command prints a sound file, the same for the same seed, and says the rest apart from it', async () => {
  const args = ['convert', 'first-run', '--to', 'starwars', '--hacker', fileWith(VEX), '--seed', '7'];
  const { stdout, stderr } = await paydata(args);
  expect(stdout).toMatch(/^# Lucky Cat Pawn, converted from Savage Worlds to Star Wars\.\n.*name: Vex/s);
  expect(stderr).toMatch(/^Changed or not carried over:\n.*is now "Seize Counter Camera".*\d+% in Star Wars\.\n$/s);
  expect((await paydata(['validate', fileWith(stdout)])).stdout).toContain('is ready');
  expect((await paydata(args)).stdout).toBe(stdout);
}, 300_000);

test.each([
  [['--to', 'savage'], 'is a job for Savage Worlds already'],
  [['--to', 'gurp'], 'did you mean "gurps"?'],
  [[], '--to'],
])('the command refuses %j', async (flags, message) => {
  expect(await paydata(['convert', 'first-run', ...flags])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('a shipped job is converted for a library hacker, saved once, and played', async () => {
  const { gm } = await gameNight();
  await upload(gm, VEX);
  await gm.getByRole('link', { name: /^Vex/ }).waitFor();
  await button(gm, 'Convert Lucky Cat Pawn to another game').click();
  const sheet = gm.getByRole('dialog');
  await sheet.getByLabel('Star Wars').check();
  await sheet.getByLabel('Vex').check();
  await button(sheet, 'Convert').click();
  await button(sheet, 'Save').click(SLOW);
  await textOf(sheet.getByRole('status')).toMatch(/\d+% of runs in Savage Worlds, and .*\d+% in Star Wars/);
  await textOf(sheet.getByRole('list', { name: 'Changed or not carried over' })).toContain('Vex takes the seat of');
  await button(sheet, 'Saved').waitFor();
  await expectAccessible(gm);
  const lobby = gm.url();
  await button(sheet, 'Play').click();
  await button(gm, 'Invite').waitFor();
  await gm.goto(lobby);
  await expect.poll(() => gm.getByRole('link', { name: /^Lucky Cat Pawn.*With Vex/ }).count()).toBe(1);
}, 300_000);

test("the editor's job is converted, and the copy opens there", async () => {
  const { gm } = await editingTheShop();
  await button(gm, 'Convert to another game').click();
  await gm.getByRole('dialog').getByLabel('GURPS').check();
  await button(gm, 'Convert').click();
  await button(gm.getByRole('dialog'), 'Edit').click(SLOW);
  await textOf(gm.locator('.editor > header')).toContain('GURPS');
}, 300_000);
