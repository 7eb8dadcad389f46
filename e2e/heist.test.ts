import { expect, test } from 'vitest';
import { clientOf, tempFolder } from '../src/server/testing/servers.js';
import { NIGHT_SALE } from '../src/table/testing/heist-table.js';
import { serving } from './support/commands.js';
import {
  button,
  openFile,
  PHONE,
  roomAt,
  tap,
  textOf,
  turn,
  typeDice,
  useRealDice,
  wholeLog,
} from './support/game-night.js';

const banner = (page) => page.getByRole('banner');
const toasts = (page) => page.locator('.toasts');

/** Opens the shared link as a scan would, and gives the phone with the number of taps that it took to be playing. */
async function scan({ open }, link, join) {
  const phone = await open(link, PHONE);
  await phone.evaluate(() => addEventListener('pointerdown', () => sessionStorage.taps++, { capture: true }));
  await phone.evaluate(() => sessionStorage.setItem('taps', '0'));
  await join(phone);
  await turn(phone)
    .getByRole('button', { name: /^Keep watch/ })
    .waitFor();
  return [phone, await phone.evaluate(() => Number(sessionStorage.taps))];
}

/** Plays whatever the autopilot would, for one phone, and throws good dice. `seat` follows what the server sends it. */
async function playOnce(phone, seat) {
  const { view, version } = seat.states.at(-1);
  if (view.prompt?.kind === 'dice') await typeDice(phone, view.prompt.dice.map(({ sides }) => sides - 1).join(' '));
  else {
    // A page that catches up with another's move puts its hint away.
    const askForHint = async () => {
      await button(phone, 'Hint').evaluateAll((found) => found[0]?.click());
      return turn(phone).innerText();
    };
    await expect.poll(askForHint).toContain(`would pick ${view.hint.label}.`);
    await button(phone, 'Do that').click();
    if (await phone.getByRole('dialog').isVisible()) await phone.getByRole('dialog').getByRole('button').last().click();
  }
  await expect.poll(() => seat.states.at(-1).version).toBeGreaterThan(version);
}

test('a GM, a hacker, two crew phones that tap at once and the TV play a heist, through a kill of the server', async () => {
  const data = tempFolder();
  const first = await serving(data);
  const room = await roomAt(first.gmLink);
  const { gm } = room;
  await openFile(gm, 'night-sale.yaml', NIGHT_SALE);
  const shared = await room.linkFor('The crew');
  const [marrow, tv] = [await room.phoneFor('Marrow'), await room.crewScreen()];

  const [linnet, tapsToTakeOver] = await scan(room, shared, (phone) => button(phone, /^Play Linnet/).tap());
  const [zed, tapsToJoin] = await scan(room, shared, async (phone) => {
    await phone.getByLabel('Your name').tap();
    await phone.keyboard.type('Zed');
    await phone.getByRole('radio', { name: 'Notice' }).tap();
    await button(phone, 'Join').tap();
  });
  expect({ tapsToTakeOver, tapsToJoin }).toEqual({ tapsToTakeOver: 1, tapsToJoin: 3 });
  await useRealDice(linnet, 'Linnet');
  await textOf(banner(tv)).toContain('waiting for Marrow, Linnet and Zed');

  // While the server is frozen, neither phone can hear of the other's tap.
  first.child.kill('SIGSTOP');
  await Promise.all([button(linnet, /^Work open/).tap(), button(zed, /^Keep watch/).tap()]);
  first.child.kill('SIGCONT');
  await linnet.getByLabel(/^What your dice show/).waitFor();
  await textOf(turn(zed)).toContain('Waiting for');
  await tap(marrow, /^Ping/);
  await textOf(turn(marrow)).toContain('is queued');
  const everyone = [gm, marrow, linnet, zed, tv];
  for (const page of everyone) await textOf(toasts(page)).toBe('');

  await first.stop('SIGKILL');
  for (const page of everyone) await textOf(toasts(page)).toContain('Offline');
  const second = await serving(data, new URL(first.gmLink).port);
  await zed.reload();
  for (const page of everyone) await textOf(toasts(page)).toBe('');
  await textOf(turn(marrow)).toContain('is queued');
  await typeDice(linnet, '9 2');
  const log = await wholeLog(tv);
  for (const line of ['Linnet works open Side Door', 'Zed · Keep watch', 'Marrow · Ping'])
    await expect.poll(async () => (await log.innerText()).split(line).length - 1).toBe(1);
  await button(tv, 'Close').click();

  const { sit } = clientOf(second.gmLink);
  const phones = [marrow, linnet, zed];
  const seats = await Promise.all(phones.map((phone) => sit({ secret: phone.url().split('/').at(-1) })));
  const viewAt = (place) => seats[place].states.at(-1).view;
  while (!viewAt(0).debrief) {
    const place = seats.findIndex((_, at) => viewAt(at).awaiting?.you);
    await playOnce(phones[place], seats[place]);
    // A reply comes after the updates that were sent before it.
    await Promise.all(seats.map(({ socket }) => socket.emitWithAck('lines', { from: 0, to: 0 })));
  }
  for (const page of everyone) {
    await textOf(page.locator(page === tv ? '.tv-verdict' : '.debrief')).toContain(viewAt(0).debrief.reason);
    await textOf(toasts(page)).toBe('');
  }
}, 600_000);
