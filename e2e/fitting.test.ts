import { expect, test } from 'vitest';
import { button, fromMore, gameNight, PHONE, textOf, turn } from './support/game-night.js';

test("on a phone, Quick-resolve uncovers the debrief, and the clock's date keeps to one line", async () => {
  const { gm, open } = await gameNight();
  await button(gm, 'Play Deep Water').click();
  await turn(gm).waitFor();
  const phone = await open(gm.url(), PHONE);
  await fromMore(phone, 'Quick-resolve');
  await phone.getByRole('region', { name: 'More' }).waitFor({ state: 'hidden' });
  const clock = phone.locator('.clock');
  await textOf(clock).toContain('2095');
  expect((await clock.boundingBox()).height).toBeLessThan(25);
});

test("a card's tools keep to one line on a laptop, and so do the editor's on a phone", async () => {
  const { gm } = await gameNight();
  const top = async (name) => (await button(gm, name).boundingBox()).y;
  expect(await top('Print Dead Air')).toBe(await top('Forecast Dead Air'));
  await button(gm, 'Edit a copy of Dead Air').click();
  await gm.setViewportSize(PHONE.viewport);
  expect(await top('Play')).toBe(await top('Undo'));
});

test('a long network fits a laptop whole', async () => {
  const { gm } = await gameNight();
  await button(gm, 'Play Deep Water').click();
  const map = gm.getByRole('region', { name: 'Map' });
  await textOf(map).toContain('Life Support');
  const spill = (frame) => Math.max(frame.scrollWidth - frame.clientWidth, frame.scrollHeight - frame.clientHeight);
  await expect.poll(() => map.evaluate(spill)).toBe(0);
});

test("the longest GM's sheets of a lone run print on two pages, in A4 and Letter", async () => {
  const { gm } = await gameNight();
  for (const title of ['Rooftop Delivery', 'Red Tide']) {
    await button(gm, `Print ${title}`).click();
    await textOf(gm.locator('.paper')).toContain('They win');
    for (const format of ['A4', 'Letter'])
      expect((await gm.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
    await button(gm, 'Close').click();
  }
});

test("the longest hacker's card prints on one page", async () => {
  const { gm } = await gameNight();
  await button(gm, 'Print Second Opinion').click();
  await gm.getByText("Suture's card").click();
  await textOf(gm.locator('.paper')).toContain('Other actions');
  expect((await gm.pdf({ format: 'Letter' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});
