import { readFileSync } from 'node:fs';
import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { TWO_HACKERS } from '../src/table/testing/scenarios.js';
import {
  button,
  edgesOf,
  expectAccessible,
  fromMore,
  gameNight,
  openFile,
  PHONE,
  tap,
  textOf,
  typeDice,
  useRealDice,
  wholeLog,
} from './support/game-night.js';

const FULL_HD = { viewport: { width: 1920, height: 1080 } };
const NIGHT_SALE = readFileSync(new URL('../src/heist/testing/night-sale.yaml', import.meta.url), 'utf8');

const region = (page, name) => page.getByRole('region', { name });
const code = (page) => page.getByRole('img', { name: 'QR code to join the crew' });

/** As many players as a table takes, and more clocks and objectives than fit. */
function fullHouse() {
  const scenario = parse(NIGHT_SALE);
  const copies = (first, count, name) => range(count).map((place) => ({ ...first, name: `${name} ${place + 1}` }));
  scenario.hackers = copies(scenario.hackers[0], 8, 'Marrow');
  scenario.crew = copies(scenario.crew[0], 6, 'Rook');
  scenario.clocks.push(...copies({ segments: 6 }, 5, 'Suspicion'));
  scenario.objectives.push(
    ...range(16).map((place) => ({ do: 'reach', target: 'Office', text: `Errand ${place + 1}` })),
  );
  return stringify(scenario, { aliasDuplicateObjects: false });
}

/** What would need scrolling, or lies off the screen and not on a later page. */
function overflowing(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('.tv *:not(.paged-flow, .paged-flow *, .tv-lines *, svg *)')]
      .filter((element) => element.checkVisibility())
      .filter((element) => {
        const { right, bottom } = element.getBoundingClientRect();
        const scrolls = /auto|scroll/.test(getComputedStyle(element).overflow);
        const isTooFull = element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth;
        return right > innerWidth + 1 || bottom > innerHeight + 1 || (scrolls && isTooFull);
      })
      .map((element) => element.outerHTML.slice(0, 80)),
  );
}

test('a title card stands until the first move, and a closing card follows the last', async () => {
  const { gm, open, linkFor, phoneFor } = await gameNight();
  await openFile(gm, 'job.yaml', `${TWO_HACKERS}hook: The will is in the vault.`);
  const [ada, tv] = [await phoneFor('Ada'), await open(await linkFor('The crew'), FULL_HD)];
  await useRealDice(ada, 'Ada');
  await textOf(tv.getByRole('main')).toMatch(/Two Ways In\s+The will is in the vault.*Ada.*Bo.*against.*Watching/is);

  await tap(ada, /^Breach Lobby/);
  await typeDice(ada, '5 3');
  await textOf(region(tv, 'The latest')).toMatch(/Ada · Breach Lobby.*Success.*Ada.*Lobby/s);
  await textOf(tv.getByRole('listitem').filter({ has: tv.getByRole('img', { name: 'To move' }) })).toContain('Bo');
  const sizes = await tv
    .locator('.tv-run :is(p, li, .roll-sum)')
    .evaluateAll((all) => all.map((element) => Number.parseFloat(getComputedStyle(element).fontSize)));
  expect(Math.round(Math.min(...sizes))).toBe(28);
  await expectAccessible(tv);
  await textOf(await wholeLog(tv)).toContain('The will is in the vault');
  await button(tv, 'Close').click();
  await button(tv, 'Full screen').click();
  await button(tv, 'Leave full screen').click();

  await fromMore(gm, 'Quick-resolve');
  await textOf(tv.getByRole('main')).toMatch(/^Run (won|lost)/i);
  await expectAccessible(tv);
});

test('eight hackers and a crew of six fit a small window, and a long list turns its pages by itself', async () => {
  const { gm, open, linkFor } = await gameNight();
  await openFile(gm, 'job.yaml', fullHouse());
  const tv = await open('about:blank', { viewport: { width: 1280, height: 720 } });
  await tv.clock.install();
  await tv.goto(await linkFor('The crew'));
  await expect.poll(() => tv.getByRole('list', { name: 'Players' }).getByRole('listitem').count()).toBe(14);
  expect(await overflowing(tv)).toEqual([]);

  await tap(gm, /^Ping/);
  await region(tv, 'The latest').waitFor();
  await expect.poll(() => overflowing(tv)).toEqual([]);
  const isShown = async () => (await edgesOf(tv.getByText('Errand 16'))).left < 1200;
  expect(await isShown()).toBe(false);
  await expect.poll(() => tv.clock.runFor(9000).then(isShown)).toBe(true);
});

test("a stream's overlay is transparent, and has no way to join at any size", async () => {
  const { gm, open, linkFor } = await gameNight();
  await openFile(gm, 'job.yaml', TWO_HACKERS);
  const shared = await linkFor('The crew');
  await button(gm, 'Invite').click();
  await button(gm, 'Let phones join').click();
  await code(await open(shared)).waitFor();
  await gm.getByText('Overlay for a stream').click();
  const link = await gm.getByLabel("The overlay's address").inputValue();
  await button(gm, 'Close').click();
  await tap(gm, /^Breach Lobby/);

  for (const device of [FULL_HD, PHONE]) {
    const overlay = await open(link, device);
    await textOf(overlay.getByRole('main')).toMatch(/Two Ways In\s+Round 1/i);
    expect(await overlay.content()).not.toMatch(new RegExp(`QR code|Join|${link.split('/').at(-1)}`));
    const backgrounds = await overlay
      .locator('html, body, .tv, main')
      .evaluateAll((all) => all.map((element) => getComputedStyle(element).backgroundColor));
    expect(new Set(backgrounds)).toEqual(new Set(['rgba(0, 0, 0, 0)']));
    if (device === FULL_HD) await expectAccessible(overlay);
  }
});
