import AxeBuilder from '@axe-core/playwright';
import { expect, test } from 'vitest';
import { button, edgesOf, gameNight, PHONE, textOf, turn } from './support/game-night.js';

const map = (page) => page.getByRole('region', { name: 'Map' });

test('each game has a ground of its own, and enough contrast in dark and light colors', async () => {
  const { gm } = await gameNight();
  const grounds = new Set();
  for (const title of ['Dead Air', 'The Quiet Ward', 'Deep Water', 'Red Tide', 'Docking Bay Nine']) {
    await button(gm, `Play ${title}`).click();
    await turn(gm).waitFor();
    const ground = await map(gm).evaluate((cards) => getComputedStyle(cards.parentElement).backgroundImage);
    grounds.add(ground.replace(/(rgba?|oklab)\(.*?\)/g, ''));

    // Axe passes over text that has a pattern behind it.
    const bare = await gm.addStyleTag({
      content: '* { background-image: none !important; transition: none !important } .node::before { display: none }',
    });
    for (const theme of ['light', 'dark']) {
      await gm.evaluate((theme) => document.documentElement.setAttribute('data-theme', theme), theme);
      const { violations } = await new AxeBuilder({ page: gm }).withRules('color-contrast').analyze();
      expect(violations.flatMap(({ nodes }) => nodes.map(({ html }) => `${title}, ${theme}: ${html}`))).toEqual([]);
    }
    await bare.evaluate((style) => style.remove());
    await gm.getByRole('link', { name: 'Back to the scenarios' }).click();
  }
  expect(grounds.size).toBe(5);
});

test('on a phone a long network stays within the screen, under the opposition, and a tap opens a node', async () => {
  const { gm, open } = await gameNight();
  await button(gm, 'Play Deep Water').click();
  await turn(gm).waitFor();
  const phone = await open(gm.url(), PHONE);
  await textOf(phone.locator('.opposition-post')).toContain('watching');
  await textOf(map(phone)).toContain('Life Support');
  const { left, right } = await edgesOf(map(phone).locator('.map-plan'));
  expect(left).toBeGreaterThanOrEqual(0);
  expect(right).toBeLessThanOrEqual(PHONE.viewport.width);
  await button(map(phone), /Life Support/).click();
  await textOf(phone.getByRole('dialog')).toContain('Pressure Door');
});
