import { expect, test } from 'vitest';
import { NIGHT_SALE } from '../src/table/testing/heist-table.js';
import { button, chooseFile, gameNight, openFile, textOf } from './support/game-night.js';

const scenario = (more) => `format: 1\nruleset: savage\ntitle: "<b>Mine</b>"\nnodes:\n  - name: Lab\n${more}`;

test('a malformed file is refused with its line, column and mend', async () => {
  const { gm } = await gameNight();
  await openFile(gm, 'mine.yaml', scenario('    ratng: 2\n'));
  await textOf(gm.getByRole('dialog')).toContain('mine.yaml:6:5: "ratng" is not known here; did you mean "rating"?');
});

test('a broken game rule is a warning that the GM can accept, and markup in a title stays text', async () => {
  const { gm } = await gameNight();
  await openFile(gm, 'mine.yaml', scenario('hackers:\n  - name: Pip\n'));
  await textOf(gm.getByRole('dialog')).toContain('Pip has no Hacking');
  await button(gm, 'Play it anyway').click();
  await gm.getByRole('heading', { level: 1, name: '<b>Mine</b>', exact: true }).waitFor();
});

test('a table can be taken up again from the lobby, and deleting it closes its seats', async () => {
  const { gm, phoneFor } = await gameNight();
  await button(gm, 'Play Cold Chain').click();
  const phone = await phoneFor('Marrow');
  await phone.getByRole('heading', { level: 1, name: 'Cold Chain', exact: true }).waitFor();
  const table = gm.url();

  await gm.getByRole('link', { name: 'Back to the scenarios' }).click();
  await gm.getByRole('link', { name: /^Cold Chain Round 1/ }).click();
  expect(gm.url()).toBe(table);

  await gm.getByRole('link', { name: 'Back to the scenarios' }).click();
  await button(gm, 'Delete Cold Chain').click();
  await button(gm, 'Delete').click();
  await textOf(phone.getByRole('main')).toContain('The GM has deleted this table.');
});

test('an address with no secret, or a wrong one, says where to get a link', async () => {
  const { gm, open } = await gameNight();
  const { origin } = new URL(gm.url());
  await textOf((await open(origin)).getByRole('main')).toContain('Players get theirs from the GM');
  await textOf((await open(`${origin}/#/gm/wrong`)).getByRole('main')).toContain("needs the GM's link");
  await textOf((await open(`${origin}/#/seat/wrong`)).getByRole('main')).toContain('Ask the GM for a new one');
});

test('Restore from a file refuses any other file, and takes an exported one on an empty lobby', async () => {
  const { gm } = await gameNight();
  await button(gm, 'Play Cold Chain').click();
  await gm.getByRole('link', { name: 'Back to the scenarios' }).click();
  const [download] = await Promise.all([gm.waitForEvent('download'), button(gm, 'Export Cold Chain').click()]);
  await button(gm, 'Delete Cold Chain').click();
  await button(gm, 'Delete').click();
  await button(gm, 'Start a guided run').waitFor();

  await chooseFile(gm, 'Restore from a file', {
    name: 'mine.yaml',
    mimeType: 'text/plain',
    buffer: Buffer.from('a: 1'),
  });
  await textOf(gm.getByRole('dialog')).toMatch(/That did not work.*mine\.yaml/s);
  await button(gm, 'Close').click();
  await chooseFile(gm, 'Restore from a file', await download.path());
  await textOf(gm.getByRole('dialog')).toContain('Added 1 table.');
  await button(gm, 'Close').click();
  await textOf(gm.getByRole('main')).toMatch(/Your tables.*Cold Chain\s+Round 1/is);
});

test("a heist's card says so, and for how many, on the shelves and in the library", async () => {
  const { gm } = await gameNight();
  const card = (title) => gm.getByRole('listitem').filter({ hasText: title }).first();
  await textOf(card('Dead Air')).toMatch(/Heist for \w+ and a crew of \d/);
  await textOf(card('Cold Chain')).not.toContain('Heist');
  await chooseFile(gm, 'Import', { name: 'job.yaml', mimeType: 'text/plain', buffer: Buffer.from(NIGHT_SALE) });
  await textOf(card('Night Sale')).toContain('Heist for a crew of 2');
});

test('a fault while drawing a page says that nothing is lost, and a reload carries on', async () => {
  const { gm } = await gameNight();
  await button(gm, 'Play Cold Chain').click();
  await button(gm, 'Invite').waitFor();
  await gm.evaluate(() => {
    console.error = () => {};
    Object.defineProperty(Intl.DateTimeFormat.prototype, 'format', { value: undefined });
  });
  await gm.getByRole('link', { name: 'Back to the scenarios' }).click();
  await textOf(gm.getByRole('main')).toContain('Nothing that was played is lost');
  await button(gm, 'Reload').click();
  await textOf(gm.getByRole('main')).toMatch(/Your tables.*Cold Chain/is);
});
