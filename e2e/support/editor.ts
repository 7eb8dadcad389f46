import { readFileSync } from 'node:fs';
import { button, gameNight } from './game-night.js';

export const SHOP = `\uFEFF# For Friday.\r
format: 1\r
ruleset: savage\r
title:   Shop\r
nodes:\r
  - { name: Lobby, links: Office }\r
  - { name: Office, files: [{ name: Ledger }] }\r
objectives: [{ do: download, target: Ledger }]\r
`;

export const card = (page, name) => page.getByRole('region', { name: 'Map' }).getByRole('group', { name, exact: true });
export const tab = (page, name) => page.getByRole('tab', { name }).click();
export const saved = (page) => page.getByText('Saved', { exact: true }).waitFor();

export async function type(page, label, text) {
  const field = page.getByLabel(label, { exact: true }).last();
  await field.fill(text);
  await field.blur();
}

export async function pick(page, menu, item) {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item }).click();
}

export async function upload(gm, text) {
  const chooser = gm.waitForEvent('filechooser');
  await button(gm, 'Import').click();
  await (await chooser).setFiles({ name: 'shop.yaml', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

export async function downloaded(page, ask) {
  const [file] = await Promise.all([page.waitForEvent('download'), ask()]);
  return readFileSync(await file.path(), 'utf8');
}

export async function editingTheShop(text = SHOP) {
  const night = await gameNight();
  await upload(night.gm, text);
  await night.gm.getByRole('link', { name: /^Shop/ }).click();
  await card(night.gm, 'Lobby').waitFor();
  return night;
}
