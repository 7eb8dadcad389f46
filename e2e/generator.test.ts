import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fileWith, paydata } from './support/commands.js';
import { downloaded, upload } from './support/editor.js';
import { button, chooseFile, expectAccessible, gameNight, textOf } from './support/game-night.js';

const SLOW = { timeout: 120_000 };
const LIGHTHOUSE = readFileSync(new URL('../src/prep/testing/site-format-1.yaml', import.meta.url), 'utf8');

const part = (gm, name) => gm.getByRole('listitem').filter({ has: button(gm, `Lock the ${name}`) });

test('a reroll keeps the parts that are locked, and changes the rest', async () => {
  const { gm } = await gameNight();
  await button(gm, 'Generate a network').click();
  await button(gm, 'Generate').click();
  await button(gm, 'Lock the client').click(SLOW);
  await button(gm, 'Lock the target').click();
  await expectAccessible(gm);
  const read = (...names) => Promise.all(names.map((name) => part(gm, name).innerText()));
  const [kept, others] = [await read('client', 'target'), await read('complication', 'twist', 'opponent', 'layout')];

  await button(gm, 'Reroll').click();
  await expect.poll(() => read('complication', 'twist', 'opponent', 'layout'), SLOW).not.toEqual(others);
  expect(await read('client', 'target')).toEqual(kept);
  expect(await button(gm, 'Lock the client').getAttribute('aria-pressed')).toBe('true');
}, 300_000);

test("a GM's site is imported, comes back from a backup, and gives its own job", async () => {
  const { gm: first } = await gameNight();
  await upload(first, LIGHTHOUSE);
  const backup = await downloaded(first, () => button(first, 'Back up everything').click());

  const { gm } = await gameNight();
  await chooseFile(gm, 'Restore from a file', {
    name: 'all.json',
    mimeType: 'text/plain',
    buffer: Buffer.from(backup),
  });
  await gm.getByRole('heading', { name: /^Restored/ }).waitFor();
  await button(gm, 'Close').click();
  await button(gm, 'Generate from Lighthouse').click();
  expect(await gm.getByRole('dialog').getByLabel('Lighthouse').isChecked()).toBe(true);
  await button(gm, 'Generate').click();
  await button(gm, 'Play').waitFor(SLOW);
  await textOf(part(gm, 'target')).toContain('swears that the light was out');
}, 300_000);

test('a site with an error gives no job until it is mended, as YAML', async () => {
  const { gm } = await gameNight();
  await upload(gm, 'format: 1\nsite: Mill\ngrade: 9');
  await textOf(gm.getByRole('dialog')).toContain('"grade" cannot be 9');
  expect(await button(gm, 'Generate from Mill').count()).toBe(0);
  await gm.getByRole('link', { name: 'Open it in the editor' }).click();
  await gm.getByRole('textbox', { name: 'The file as YAML' }).fill(LIGHTHOUSE);
  await gm.getByRole('link', { name: 'Back to the lobby' }).click();
  await button(gm, 'Generate from Lighthouse').waitFor();
});

test("in the terminal, a site is checked and used, and the scenario's first line makes it again", async () => {
  const site = fileWith(LIGHTHOUSE);
  expect((await paydata(['validate', site])).stdout).toContain('"Lighthouse" is ready');
  const { stdout } = await paydata(['generate', 'savage', '--site', site, '--keep', 'twist=7', '--keep', 'layout=7']);
  expect(stdout).toContain('Lamp Log');
  const [, command] = stdout.match(/^# To get this again: paydata (.* --keep twist=7 --keep layout=7)\n/);
  expect((await paydata(command.split(' '))).stdout).toBe(stdout);
}, 300_000);

test('a chance that is no percentage is refused in the words of its field', async () => {
  const { gm } = await gameNight();
  await button(gm, 'Generate a network').click();
  await gm.getByText('An exact chance, or a seed').click();
  await gm.getByLabel('Chance, in percent').fill('120');
  await button(gm, 'Generate').click();
  await textOf(gm.getByRole('alert')).toMatch(/^The chance .*a percentage from 0 to 100/);
});
