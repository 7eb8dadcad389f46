import { expect, test } from 'vitest';
import { button, tap, textOf, turn, typeDice, windowBeside } from './support/game-night.js';
import { siteNight } from './support/site.js';
import { backRoom, databaseName, dumpDatabase, hostOf, localLink, log, takenOver } from './support/tabs.js';

test('a run is where it was after a reload, even in the middle of a roll', async () => {
  const { gm } = await backRoom();
  expect(gm.url()).toMatch(/#\/gm\/here\//);
  await tap(gm, /^Breach/);
  await gm.reload();
  await typeDice(gm, '7 2');
  await gm.reload();
  await textOf(turn(gm)).toContain('Datamine');
});

test('a second tab plays the same table, and hosts the TV once the first is closed', async () => {
  const { gm } = await backRoom();
  const tvLink = await localLink(gm, 'The crew');
  const first = await hostOf(gm);
  const second = await windowBeside(gm);
  await tap(second, /^Breach/);
  const tv = await windowBeside(gm, tvLink);
  await typeDice(gm, '7 2');
  await textOf(turn(second)).toContain('Datamine');
  expect(await hostOf(second)).toBe(first);

  await gm.close();
  await takenOver(second, first);
  await tap(second, /^Backdoor/);
  await typeDice(second, '5 2');
  await textOf(tv.locator('body')).toMatch(/backdoor/i);
});

test('the TV shows its table when it is the only window, and the GM comes back to it', async () => {
  const { gm } = await backRoom();
  const table = gm.url();
  const tv = await windowBeside(gm, await localLink(gm, 'The crew'));
  await gm.close();
  await tv.reload();
  await tv.getByRole('heading', { name: 'The Back Room' }).waitFor();
  const back = await windowBeside(tv, table);
  await tap(back, /^Breach/);
  await typeDice(back, '7 2');
  await textOf(tv.locator('body')).toContain('Breach');
});

test('a stalled host loses its place, and what it was asked meanwhile overwrites nothing', async () => {
  const { gm, site } = await backRoom();
  const second = await windowBeside(gm);
  await tap(second, /^Breach/);
  const first = await hostOf(gm);
  const debug = await gm.context().newCDPSession(gm);
  await debug.send('Debugger.enable');
  await Promise.all([new Promise((resolve) => debug.once('Debugger.paused', resolve)), debug.send('Debugger.pause')]);
  await second.getByLabel(/^What your dice show/).fill('2 2');
  await button(second, 'Enter').click();

  await takenOver(second, first);
  await typeDice(second, '7 2');
  const stored = await dumpDatabase(second, databaseName(site));
  await debug.send('Debugger.resume');
  await textOf(turn(gm)).toContain('Datamine');
  expect(await dumpDatabase(second, databaseName(site))).toEqual(stored);
  await gm.getByText('Offline.').waitFor({ state: 'hidden' });
  await tap(gm, /^Backdoor/);
  await typeDice(second, '5 2');
  await textOf(log(gm)).toMatch(/backdoor/i);
});

test('a host that another has replaced in the database writes nothing, and starts afresh', async () => {
  const { gm, site } = await backRoom();
  await tap(gm, /^Breach/);
  const before = await dumpDatabase(gm, databaseName(site));
  await gm.evaluate(
    (name) =>
      new Promise((resolve) => {
        indexedDB.open(name).onsuccess = ({ target: { result: database } }) => {
          const settings = database.transaction('settings', 'readwrite').objectStore('settings');
          settings.put('another', 'writer').onsuccess = () => resolve(database.close());
        };
      }),
    databaseName(site),
  );
  await gm.getByLabel(/^What your dice show/).fill('2 2');
  await button(gm, 'Enter').click();
  await gm.getByText('The table did not answer.').waitFor();
  expect(await dumpDatabase(gm, databaseName(site))).toEqual(before);
  await gm.getByText('Offline.').waitFor({ state: 'hidden' });
  await typeDice(gm, '7 2');
  await textOf(turn(gm)).toContain('Datamine');
});

test('the host hangs up on a page that vanishes without a word', async () => {
  const { gm, site } = await backRoom();
  const tv = await windowBeside(gm, await localLink(gm, 'The crew'));
  await tv.getByRole('heading', { name: 'The Back Room' }).waitFor();
  await gm.evaluate((name) => {
    window.closes = [];
    window.channel = new BroadcastChannel(name);
    channel.onmessage = ({ data }) => data.note.type === 'close' && closes.push(data);
  }, databaseName(site));
  await tv.close();
  await expect.poll(() => gm.evaluate(() => closes.length)).toBe(1);
});

test('the calculator does not become the host', async () => {
  const { gm, site } = await siteNight();
  const calculator = await windowBeside(gm, `${site.url}#/calculator`);
  await calculator.getByRole('heading', { level: 1 }).waitFor();
  await gm.close();
  const onlyOpen = { held: [{ name: expect.stringMatching(/:window$/) }], pending: [] };
  await expect.poll(() => calculator.evaluate(() => navigator.locks.query())).toMatchObject(onlyOpen);
});

test('a call that its host never answered fails in words, and is not made again', async () => {
  const { gm, site } = await siteNight();
  await button(gm, 'Play Lucky Cat Pawn').waitFor();
  const second = await windowBeside(gm);
  await button(second, 'Play Lucky Cat Pawn').waitFor();
  const asked = gm.evaluate(
    () =>
      new Promise((resolve) => {
        const post = BroadcastChannel.prototype.postMessage;
        BroadcastChannel.prototype.postMessage = function (envelope) {
          if (envelope.note.message?.value?.id) resolve();
          else post.call(this, envelope);
        };
      }),
  );
  await button(second, 'Play Lucky Cat Pawn').click();
  await asked;
  await gm.close();
  await second.getByText('Check whether that was done before you try again.').waitFor();
  await second.reload();
  await second.getByRole('link', { name: /^Lucky Cat Pawn/ }).waitFor();
  expect((await dumpDatabase(second, databaseName(site))).stores.tables.rows).toHaveLength(1);
});

test('a tab of another release says so, and plays on', async () => {
  const { gm, site } = await backRoom();
  site.deploy('9.0.0+0000000');
  const newer = await gm.context().newPage();
  const debug = await gm.context().newCDPSession(newer);
  await debug.send('Network.enable');
  await debug.send('Network.setBypassServiceWorker', { bypass: true });
  await newer.goto(gm.url());
  await newer.getByText('This page has Paydata 9.0.0+0000000').waitFor();
  await tap(newer, /^Breach/);
  await newer.goto(`${site.url}#/gm/here`);
  await newer.getByText(/This tab has Paydata 9\.0\.0\+0000000, and another has/).waitFor();
});
