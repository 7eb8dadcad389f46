import { expect, test } from 'vitest';
import { newSecret } from '../table/secrets.js';
import { NIGHT_SALE } from '../table/testing/heist-table.js';
import { GM_SECRET } from '../table/testing/memory-host.js';
import { TWO_HACKERS } from '../table/testing/scenarios.js';
import { updated } from '../table/updates.js';
import { newHostKey, publicKeyText } from './host-key.js';
import { lineOver } from './line-over.js';
import { sealAsGuest, sealAsHost } from './seal.js';
import { pass, readAll, until, useFakeTime, wire } from './testing/pipes.js';
import { hostTab, RELEASE } from './testing/tab.js';

const key = await newHostKey();
const keyText = await publicKeyText(key);

useFakeTime();

/** A page that joins whenever it connects, through a sealed pipe to whoever `answer`s. It keeps all that it reads. */
function open(ticket, answer) {
  const page = { read: [], frames: [], isOnline: false };
  async function dial() {
    const { guestEnd, hostEnd, up, down } = wire();
    page.frames.push(up.sent, down.sent);
    answer(hostEnd);
    const pipe = await sealAsGuest(guestEnd, keyText);
    const receive = pipe.receive.bind(pipe);
    pipe.receive = async () => page.read[page.read.push(await receive()) - 1];
    return pipe;
  }
  const events = {
    connected: () => line.ask('join', ticket, ({ value }) => Object.assign(page, value, { isOnline: true })),
    disconnected: (why) => Object.assign(page, { why, isOnline: false }),
    update: (update) => Object.assign(page, { state: updated(page.state, update) }),
    invitations: (invitations) => Object.assign(page, { invitations }),
    offer: (offer) => Object.assign(page, { offer }),
    connections: (connections) => Object.assign(page, { connections }),
  };
  const line = lineOver(dial, events, { release: RELEASE });
  page.ask = (name, message) => new Promise((resolve) => line.ask(name, message, resolve));
  page.order = (command) => page.ask('order', { version: page.state.version, command });
  return page;
}

const online = (pages) => until(() => pages.every(({ isOnline }) => isOnline));

/** A reply comes after every update that was sent before it. */
const caughtUp = (pages) => Promise.all(pages.map((page) => page.ask('lines', { from: 0, to: 0 })));

test("an impostor never receives the seat's secret, and the page goes on to find the real host", async () => {
  const tab = hostTab();
  const { tickets } = await tab.newTable(TWO_HACKERS);
  const impostorsKey = await newHostKey();
  let overheard: Promise<string[]> | undefined;
  const ada = open(tickets.ada, async (pipe) => {
    if (overheard) tab.serve(await sealAsHost(pipe, key));
    else overheard = sealAsHost(pipe, impostorsKey).then(readAll);
  });
  await until(() => ada.why);
  expect(ada.why).toContain('could not prove to be the GM');
  expect(await overheard).toEqual([]);
  await pass(250);
  await online([ada]);
  expect(ada.state.view.seat).toBe('hacker:ada');
});

test("a seat's pipe carries only that seat's bytes, and the carrier reads none of them", async () => {
  const tab = hostTab();
  const { id, tickets } = await tab.newTable(TWO_HACKERS);
  const answer = (isLocal) => async (pipe) => tab.serve(await sealAsHost(pipe, key), { isLocal });
  const gm = open({ secret: GM_SECRET, table: id }, answer(true));
  const [ada, bo, tv] = [tickets.ada, tickets.bo, tickets.crew].map((ticket) => open(ticket, answer(false)));
  const pages = { gm, ada, bo, tv };
  await online(Object.values(pages));
  expect(await gm.order({ type: 'whisper', player: 'ada', text: 'Trust nobody.' })).toEqual({ value: 'done' });
  await caughtUp(Object.values(pages));

  const readersOf = (text) => Object.keys(pages).filter((name) => pages[name].read.join().includes(text));
  const secrets = ['The butler did it', 'Trust nobody', tickets.bo.secret];
  expect(secrets.map(readersOf)).toEqual([['gm'], ['gm', 'ada'], ['gm']]);
  const carried = Buffer.concat(Object.values(pages).flatMap(({ frames }) => frames.flat()));
  expect([...secrets, 'Two Ways In', '"type"'].filter((text) => carried.includes(text))).toEqual([]);
});

test('a heist is played to its end over sealed pipes, though the host restarts half-way', async () => {
  const limits = { burst: 10_000, perSecond: 1, joinMs: 10_000, unseated: 10 };
  let tab = hostTab({ limits });
  const { tickets } = await tab.newTable(NIGHT_SALE);
  const sit = (ticket) => open(ticket, async (pipe) => tab.serve(await sealAsHost(pipe, key)));
  const [marrow, tv] = [tickets.marrow, tickets.crew].map(sit);
  await online([marrow, tv]);
  const secret = newSecret();
  expect(await tv.ask('claim', { member: 'rook', secret })).toEqual({ value: 'crew:rook' });
  const pages = [marrow, sit({ secret }), tv];
  await online(pages);

  async function move() {
    await caughtUp(pages);
    const page = pages.find(({ state }) => state.view.awaiting?.you && state.view.hint);
    expect(await page.order(page.state.view.hint.command)).toEqual({ value: 'done' });
    await caughtUp(pages);
  }
  for (let moves = 0; moves < 4; moves++) await move();
  const views = () => pages.map(({ state }) => state.view);
  const before = views();
  expect(tv.state.view.debrief).toBeUndefined();

  tab.close();
  await until(() => pages.every(({ isOnline }) => !isOnline));
  expect(tv.why).toContain('asleep, reloading or closed');
  tab = hostTab({ store: tab.store, limits });
  await pass(250);
  await online(pages);
  expect(views()).toEqual(before);

  while (!tv.state.view.debrief) await move();
  const latecomer = sit({ secret });
  await online([latecomer]);
  expect(pages[1].state.view).toEqual(latecomer.state.view);
});
