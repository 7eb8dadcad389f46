import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { fileWith, paydata } from './support/commands.js';
import { downloaded, pick, saved, tab, type, upload } from './support/editor.js';
import { button, expectAccessible, gameNight, textOf } from './support/game-night.js';

const KENNEL = `format: 1
ruleset: palladium
title: Kennel
catalogs: [House ICE]
nodes: [{ name: Yard, ice: [Hellhound], files: [{ name: Pedigree }] }]
objectives: [{ do: download, target: Pedigree }]
`;

const HOUSE_ICE = 'format: 1\nruleset: palladium\nname: House ICE\ncatalog: { ice: [{ name: Hellhound, vdc: 77 }] }\n';

const field = (page, label) => page.getByLabel(label, { exact: true }).last();
const backToLobby = (page) => page.getByRole('link', { name: /^Back/ }).click();

test('a catalog made in the editor serves a scenario, in the page and in the terminal', async () => {
  const { gm } = await gameNight();
  await pick(gm, 'New catalog', 'Palladium');
  await type(gm, 'Name', 'House ICE');
  await button(gm, 'Add to ICE').click();
  await type(gm, 'Name', 'Hellhound');
  await type(gm, 'V.D.C.', '77');
  await saved(gm);
  await expectAccessible(gm);
  const catalog = await downloaded(gm, () => button(gm, 'Download').click());
  await backToLobby(gm);

  await pick(gm, 'New scenario', 'Palladium');
  await tab(gm, 'Rules');
  await field(gm, 'Shared catalogs').selectOption('House ICE');
  await tab(gm, 'Node');
  await button(gm, 'Add to ICE').click();
  await field(gm, 'Kind').selectOption('Hellhound');
  await expect.poll(() => field(gm, 'V.D.C.').getAttribute('placeholder')).toBe('77');
  await tab(gm, 'Job');
  await button(gm, 'Add to Objectives').click();
  await tab(gm, 'Forecast');
  await button(gm, 'Tune').click();
  await textOf(gm.getByRole('tabpanel')).toMatch(/The autopilot wins/);

  const file = fileWith(await downloaded(gm, () => button(gm, 'Download').click()));
  expect((await paydata(['validate', file])).stderr).toContain('put house-ice.yaml beside this file');
  writeFileSync(join(dirname(file), 'house-ice.yaml'), catalog);
  expect(await paydata(['validate', file])).toMatchObject({ status: 0, stderr: '' });
  expect((await paydata(['validate', join(dirname(file), 'house-ice.yaml')])).stdout).toContain('"House ICE" is ready');

  await button(gm, 'Play').click();
  await button(gm, 'Invite').waitFor();
});

test("a scenario's card has an error for as long as its catalog is not in the library", async () => {
  const { gm } = await gameNight();
  const card = gm.getByRole('link', { name: /^Kennel/ });
  await upload(gm, KENNEL);
  await textOf(gm.getByRole('dialog')).toContain('no catalog is called "House ICE"');
  await gm.keyboard.press('Escape');
  await textOf(card).toContain('1 error to mend');

  await upload(gm, HOUSE_ICE);
  await textOf(card).not.toContain('error');
  await pick(gm, 'More for House ICE', 'Delete');
  await textOf(card).toContain('1 error to mend');
});
