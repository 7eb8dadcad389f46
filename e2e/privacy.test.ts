import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  button,
  edgesOf,
  expectAccessible,
  fromMore,
  gameNight,
  openFile,
  tap,
  textOf,
  turn,
  typeDice,
  useRealDice,
} from './support/game-night.js';

const NIGHT_SALE = readFileSync(new URL('../src/heist/testing/night-sale.yaml', import.meta.url), 'utf8');

const news = (page) => page.getByRole('region', { name: 'New in private' });

test('a whisper and a note are noticed at once, and stay off the TV until shared', async () => {
  const { gm, phoneFor, crewScreen } = await gameNight();
  await openFile(gm, 'night-sale.yaml', NIGHT_SALE);
  const [rook, tv] = [await phoneFor('The crew'), await crewScreen()];
  await button(rook, /^Play Rook/).click();
  await useRealDice(rook, 'Rook');
  await tap(rook, /^Keep watch/);
  await rook.getByLabel('What your dice show').fill('5');

  await button(gm, 'Tools').click();
  await gm.getByText('Narrate').click();
  await gm.getByLabel('What is said').fill('You know that guard.');
  await gm.getByLabel('To whom').selectOption({ label: 'Rook alone, as a whisper' });
  await button(gm, 'Say it').click();
  await textOf(news(rook)).toContain('You know that guard.');
  await expectAccessible(rook);
  await button(rook, 'Reply').click();
  await rook.getByLabel('Your whisper').fill('He owes me money.');
  await button(rook, 'Whisper to the GM').click();
  await textOf(news(gm)).toContain('He owes me money.');
  await expectAccessible(rook);
  await button(rook, 'Close').click();
  expect(await rook.getByLabel('What your dice show').inputValue()).toBe('5');

  await typeDice(rook, '5 2');
  await rook.reload();
  await textOf(news(rook)).toContain('Patrol returns');
  const notice = await edgesOf(news(rook));
  expect(notice.top).toBeGreaterThan((await edgesOf(button(rook, 'Plan'))).bottom);
  expect(notice.bottom).toBeLessThan((await edgesOf(turn(rook))).top);
  await textOf(gm.getByRole('log')).toMatch(/Private, to Rook\s+Seen in round 1/);
  expect(await tv.locator('body').innerText()).not.toMatch(/guard\.|money|Patrol returns/);
  await button(rook, 'Share').click();
  await textOf(tv.getByRole('log')).toMatch(/Rook shares:.*Patrol returns/s);
  await news(rook).waitFor({ state: 'detached' });

  await button(gm, 'Dismiss').click();
  await fromMore(gm, 'Quick-resolve');
  for (const debrief of [turn(gm), turn(rook)])
    await textOf(debrief).toMatch(/How it went\s+Round \d.*Each player's moment\s+Marrow .*Rook .*Linnet /is);
  await textOf(tv.getByRole('main')).toMatch(
    /Each player's moment\s+Marrow .*Rook .*Linnet .*How it went\s+Round \d/is,
  );
});
