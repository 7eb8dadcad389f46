import { expect, test } from 'vitest';
import { NIGHT_SALE } from '../src/table/testing/heist-table.js';
import { button, expectAccessible, fromMore, gameNight, openFile, tap, textOf, turn } from './support/game-night.js';
import { siteNight } from './support/site.js';

const SECRET = 'The auctioneer is a police informer.';
const HEIST = `${NIGHT_SALE.replace(/^notes:.*\n( .*\n)*/m, '')}\nnotes: ${SECRET}\n`;

const bar = (page) => page.getByRole('navigation', { name: 'Taking turns' });
const status = (page) => bar(page).getByRole('status');
const card = (page) => page.getByRole('heading', { name: /^Pass the laptop/ });
/** As written, since a game's look may set headings in capitals. */
const wordsOnCard = (page) => expect.poll(() => card(page).textContent());
const body = (page) => page.locator('body');

async function tick(page, name) {
  const box = page.getByRole('checkbox', { name });
  await box.click();
  await expect.poll(() => box.isChecked()).toBe(true);
}

async function setUp(laptop, ...ticks) {
  await openFile(laptop, 'night-sale.yaml', HEIST);
  await textOf(body(laptop)).toContain(SECRET);
  await fromMore(laptop, 'One laptop');
  for (const name of ticks) await tick(laptop, name);
}

/** Presses a button of the bar, and takes the laptop from behind the card. */
async function pass(laptop, label, name) {
  await button(bar(laptop), label).click();
  await wordsOnCard(laptop).toBe(`Pass the laptop to ${name}`);
  expect(await turn(laptop).count()).toBe(0);
  await button(laptop, `I am ${name}`).click();
  await turn(laptop).waitFor();
}

/** Does what the bar or the autopilot says, until the bar has these words. No player's screen may show the secret. */
async function playUntil(laptop, words) {
  await laptop.waitForFunction(
    ([words, secret]) => {
      if (document.body.textContent.includes(secret)) throw new Error('The secret was shown.');
      if (document.querySelector('nav [role=status]').textContent.includes(words)) return true;
      const buttons = [...document.querySelectorAll('button')].filter((one) => !one.closest('[data-settling=true]'));
      const named = [/^I am /, /^Pass to /, /^Do that/, /^Hint/].map((name) =>
        buttons.find((one) => name.test(one.textContent.trim())),
      );
      (document.querySelector('[role=dialog] .primary') ?? named.find(Boolean))?.click();
      return false;
    },
    [words, SECRET],
    { polling: 150, timeout: 0 },
  );
}

test('three players and the GM play a heist at one laptop with no network, and a second window is the TV', async () => {
  const { gm: laptop, site } = await siteNight();
  await laptop.getByText('Ready to use offline').waitFor({ timeout: 60_000 });
  await site.stop();
  await laptop.reload();
  await setUp(laptop, 'Rook', 'Linnet');
  await expectAccessible(laptop);
  const [tv] = await Promise.all([laptop.waitForEvent('popup'), button(laptop, 'Open the TV and start').click()]);
  await textOf(tv.getByRole('banner')).toContain('waiting for Marrow, Rook and Linnet');
  await wordsOnCard(laptop).toBe('Pass the laptop to Marrow');
  await expectAccessible(laptop);
  await laptop.keyboard.press('Enter');

  // The result stays up, though it is another's turn.
  await playUntil(laptop, 'Rook is next');
  await textOf(turn(laptop)).toMatch(/Your move/i);
  await expectAccessible(laptop);

  await pass(laptop, /^Linnet/, 'Linnet');
  await button(laptop, 'Whisper').click();
  await laptop.getByLabel('Your whisper').fill('I pocket the ring.');
  await button(laptop, 'Whisper to the GM').click();
  await textOf(laptop.getByRole('dialog')).toContain('I pocket the ring.');
  await laptop.reload();
  await wordsOnCard(laptop).toBe('Pass the laptop to Linnet');
  expect(await laptop.content()).not.toMatch(/pocket|informer/);

  await pass(laptop, /^Rook/, 'Rook');
  expect(await laptop.content()).not.toMatch(/pocket|informer/);
  await turn(laptop)
    .getByRole('button', { name: /^Something else/ })
    .first()
    .click();
  await laptop.getByRole('dialog').getByRole('textbox').fill('I bribe the porter.');
  await laptop.getByRole('dialog').getByRole('button').last().click();
  await textOf(status(laptop)).toContain('The GM is needed');
  await pass(laptop, 'Pass to the GM', 'the GM');
  await textOf(body(laptop)).toContain(SECRET);
  await textOf(laptop.getByRole('log')).toContain('“I bribe the porter”.');
  await tap(laptop, /^No\b/);
  await pass(laptop, 'Pass to Rook', 'Rook');

  await playUntil(laptop, 'The run is over');
  await button(laptop, "Back to the GM's screen").click();
  await button(laptop, 'Cancel').click();
  expect(await tv.content()).not.toMatch(/pocket|informer/);
  await button(laptop, "Back to the GM's screen").click();
  await button(laptop, 'I am the GM').click();
  await laptop.reload();
  await textOf(body(laptop)).toContain(SECRET);
  expect(await bar(laptop).count()).toBe(0);
}, 300_000);

test("one person's seats have no card between them, but the GM's has", async () => {
  const { gm: laptop } = await gameNight();
  await setUp(laptop);
  await laptop.evaluate(() => Object.assign(window, { open: () => null }));
  await button(laptop, 'Open the TV and start').click();
  await textOf(laptop.getByRole('dialog')).toContain('Allow pop-ups');
  await button(laptop, 'Start without a TV').click();
  await textOf(status(laptop)).toBe('Your turn, Marrow.');

  await button(laptop, 'Players and TV').click();
  await tick(laptop, 'Rook');
  await tick(laptop, 'One person plays them all');
  await button(laptop, 'Close').click();
  await playUntil(laptop, 'Rook is next');
  await button(laptop, 'Go on as Rook').click();
  await textOf(status(laptop)).toBe('Your turn, Rook.');
  await turn(laptop).waitFor();

  await pass(laptop, 'GM', 'the GM');
  await laptop.reload();
  await wordsOnCard(laptop).toBe('Pass the laptop to the GM');
  expect(await laptop.content()).not.toContain(SECRET);
});

test("a player who hands their character to the autopilot is not shown another's seat", async () => {
  const { gm: laptop } = await gameNight();
  await setUp(laptop, 'Rook');
  await button(laptop, 'Start without a TV').click();
  await pass(laptop, /^Rook/, 'Rook');
  await button(laptop, 'Players and TV').click();
  await laptop.getByRole('checkbox', { name: 'Rook' }).click();
  await button(laptop, 'Close').click();
  await wordsOnCard(laptop).toBe('Pass the laptop to Marrow');
});
