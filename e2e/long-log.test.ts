import { chunk, range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { clientOf } from '../src/server/testing/servers.js';
import { RECENT_LINES } from '../src/table/protocol.js';
import { button, gameNight, PHONE, textOf } from './support/game-night.js';

const LINES = RECENT_LINES + 20;

/** A table whose log is longer than a page is sent on joining, and Ada's phone at it. */
async function longTable() {
  const { gm, open } = await gameNight();
  const { api, sit, newTable, gmSecret, origin } = clientOf(gm.url());
  const { id, tickets } = await newTable();

  /** One connection may send only so many at once. */
  async function order(commands) {
    for (const some of chunk(commands, 50)) {
      const page = await sit({ secret: gmSecret, table: id });
      for (const command of some) expect(await page.order(command)).toEqual({ value: 'done' });
      page.socket.close();
    }
  }

  await order(range(LINES).map((number) => ({ type: 'narrate', text: `Line ${number}.` })));
  const phone = await open(`${origin}/#/seat/${tickets.ada.secret}`, PHONE);
  const log = phone.getByRole('log', { name: 'Log' });
  await textOf(log).toContain(`Line ${LINES - 1}.`);
  const nextRun = () => api('POST', `/tables/${id}/next`, { network: 'two-ways-in' });
  return { phone, log, order, nextRun };
}

const numbersIn = (text) => [...text.matchAll(/Line (\d+)/g)].map(([, number]) => Number(number));

test('a page that joins late shows the recent lines, and the rest on request, in an export and after undoing', async () => {
  const { phone, log, order } = await longTable();
  const shown = () => expect.poll(async () => numbersIn(await log.innerText()));
  await shown().toEqual(range(LINES - RECENT_LINES, LINES));
  await button(phone, 'Show the log from the start').click();
  await shown().toEqual(range(LINES));
  expect(await button(phone, 'Show the log from the start').count()).toBe(0);

  await phone.reload();
  await button(phone, /^Job/).click();
  await button(phone, 'Export the log').click();
  expect(numbersIn(await phone.getByRole('textbox', { name: 'Markdown' }).inputValue())).toEqual(range(LINES));

  await phone.reload();
  await shown().toHaveLength(RECENT_LINES);
  await order(range(LINES - 5).map(() => ({ type: 'undo' })));
  await shown().toEqual(range(5));
});

test('an earlier run is whole on a page that joined after it', async () => {
  const { phone, order, nextRun } = await longTable();
  await order([{ type: 'end' }]);
  await nextRun();
  await phone.reload();
  await button(phone, /^Job/).click();
  await button(phone, 'Earlier runs').click();
  const earlier = phone.getByRole('dialog', { name: 'Earlier runs' }).getByRole('log');
  expect(numbersIn(await earlier.innerText())).toEqual(range(LINES));
});
