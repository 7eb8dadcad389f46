import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { downloaded, editingTheShop, tab } from './support/editor.js';
import { button, expectAccessible } from './support/game-night.js';

test("the opposition is named and given a remark in the editor's job form", async () => {
  const { gm } = await editingTheShop();
  await tab(gm, 'Job');
  await button(gm, 'Add to Opposition').click();
  await gm.getByLabel('Name', { exact: true }).fill('Rex');
  await gm.getByLabel('Emblem', { exact: true }).selectOption('dog');
  await button(gm, 'Add to What it says').click();
  await gm.getByLabel('On attacking', { exact: true }).fill('Woof.');
  await gm.keyboard.press('Enter');
  await expectAccessible(gm);
  const { opposition } = parse(await downloaded(gm, () => button(gm, 'Download').click()));
  expect(opposition).toEqual({ name: 'Rex', emblem: 'dog', remarks: { attacks: ['Woof.'] } });
});
