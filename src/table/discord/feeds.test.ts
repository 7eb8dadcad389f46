import { expect, onTestFinished, test, vi } from 'vitest';
import { InputError } from '../../dice/input-error.js';
import { loadScenario } from '../../index.js';
import { GM_SECRET, hostInMemory, memoryFeedStore, memoryStore } from '../testing/memory-host.js';
import { TWO_HACKERS } from '../testing/scenarios.js';
import { HOLD_MS } from './feed.js';
import { GAP_MS } from './feeds.js';
import { ADDRESS, mockDiscord, TOKEN, testClock, until } from './testing/mock-discord.js';

const { scenario } = loadScenario(TWO_HACKERS);
const TITLE = '# Two Ways In';

/** A table whose GM has just given it a webhook. */
async function postingTable(replies = [], address = ADDRESS) {
  const [discord, clock, tables, store] = [await mockDiscord(replies), testClock(), memoryStore(), memoryFeedStore()];
  function startHost() {
    const host = hostInMemory(tables, { api: discord.api, store, delay: clock.delay });
    onTestFinished(() => host.seating.feeds.close());
    return host;
  }
  let host = startHost();
  let { id, gm } = await host.newTable(scenario);
  await host.seating.feeds.start(id, address);
  return {
    ...discord,
    ...clock,
    id,
    host,
    store,
    feeds: host.seating.feeds,
    status: () => host.seating.feeds.status(id),
    order: (command) => gm.order(command),
    say: (text) => gm.order({ type: 'narrate', text }),
    async restart() {
      await host.seating.feeds.close();
      host = startHost();
      await host.seating.feeds.resume();
      gm = await host.sit({ secret: GM_SECRET, table: id });
    },
  };
}

const count = (channel, words) => channel.split(words).length - 1;

test('a message goes to the thread, allows no mention and shows no preview', async () => {
  const { requests, channelWith } = await postingTable([], `${ADDRESS}?thread_id=7`);
  await channelWith(TITLE);
  expect(requests[0].url).toBe(`/api/v10/webhooks/42/${TOKEN}?wait=true&thread_id=7`);
  expect(requests[0].message).toEqual({ content: expect.any(String), allowed_mentions: { parse: [] }, flags: 4 });
});

test('lines are held and posted together, without one that was undone meanwhile', async () => {
  const { say, order, stopAt, channelWith, posted, waits } = await postingTable();
  await until(() => waits.includes(GAP_MS));
  const hold = stopAt(HOLD_MS);
  for (const text of ['One.', 'Two.', 'Oops.']) await say(text);
  await order({ type: 'undo' });
  await hold.reached();
  expect(posted).toHaveLength(1);
  hold.go();
  await say('Three.');
  expect(await channelWith('Three.')).not.toMatch(/Oops|took back/);
  expect(posted[1]).toContain('GM: One.\nGM: Two.');
});

test('an undo of what was posted is owned up to once, across a restart too', async () => {
  const { say, order, stopAt, channelWith, restart } = await postingTable();
  await say('One.');
  await order({ type: 'whisper', player: 'ada', text: 'Psst' });
  await say('Two.');
  await channelWith('Two.');
  const hold = stopAt(HOLD_MS);
  for (const type of ['undo', 'undo']) await order({ type });
  await say('Three.');
  await restart();
  hold.go();
  const channel = await channelWith('Three.');
  expect(channel).toMatch(/Two\.\n\*The GM took back everything from “GM: One\.” on\.\*\n### Round 1\nGM: Three\.$/);
});

test('a restart posts what was waiting or had failed, and nothing twice', async () => {
  const { say, stopAt, channelWith, restart, replies } = await postingTable();
  await channelWith(TITLE);
  const retry = stopAt(4000);
  replies.push({ status: 503 });
  await say('Failed.');
  await retry.reached();
  await say('Waiting.');
  await restart();
  const channel = await channelWith('Waiting.');
  expect([TITLE, 'Failed.', 'Waiting.'].map((words) => count(channel, words))).toEqual([1, 1, 1]);
});

test('a hung webhook holds up no command and no shutdown, and its message is not sent again', async () => {
  const { say, requests, channelWith, restart } = await postingTable(['hang']);
  await until(() => requests.length > 0);
  expect(await say('Still here.')).toEqual({ value: 'done' });
  await restart();
  expect(await channelWith('Still here.')).not.toContain(TITLE);
});

test('a request that gets no answer is given up, and the story goes on', async () => {
  const patience = new AbortController();
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(patience.signal);
  onTestFinished(() => timeout.mockRestore());
  const { say, requests, channelWith, status } = await postingTable(['hang']);
  await until(() => requests.length > 0);
  patience.abort();
  await until(() => status().trouble?.includes('did not answer'));
  await say('Next.');
  expect(await channelWith('Next.')).not.toContain(TITLE);
});

test.each([
  ['a 429', { status: 429, body: { retry_after: 64.57 }, headers: { 'retry-after': '65' } }, 64_570],
  ['a 429 with no body', { status: 429, headers: { 'retry-after': '65' } }, 65_000],
  ['a spent allowance', { headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '9.5' } }, 9500],
  ['any message', { headers: { 'x-ratelimit-remaining': '4', 'x-ratelimit-reset-after': '9.5' } }, GAP_MS],
])('after %s, every table on the webhook waits', async (_, reply, ms) => {
  const { host, feeds, stopAt, requests, replies, waits, say, channelWith } = await postingTable();
  const [second, third] = [await host.newTable({ ...scenario, title: 'Second' }), await host.newTable(scenario)];
  await until(() => waits.includes(GAP_MS));
  const pause = stopAt(ms);
  replies.push(reply);
  await say('One.');
  await pause.reached();
  await feeds.start(second.id, ADDRESS);
  // Another webhook is not held up, and by the time that it has posted, the second table would have.
  await feeds.start(third.id, ADDRESS.replace('/42/', '/43/'));
  await until(() => requests.length > 2);
  expect(requests.map(({ url }) => url.split('/')[4])).toEqual(['42', '42', '43']);
  pause.go();
  await channelWith('# Second');
});

test('retries back off to five minutes, follow no redirect, and lose nothing', async () => {
  const elsewhere = await mockDiscord();
  const redirect = { status: 307, headers: { location: elsewhere.api.url } };
  const { channelWith, waits, status } = await postingTable([redirect, 'reset', ...Array(7).fill({ status: 502 })]);
  await channelWith(TITLE);
  expect(waits.filter((ms) => ms !== GAP_MS).map((ms) => ms / 1000)).toEqual([4, 8, 16, 32, 64, 128, 256, 300, 300]);
  expect(elsewhere.requests).toEqual([]);
  await until(() => !status().trouble);
});

test.each([
  [401, 50027, /does not let/],
  [403, 0, /does not let/],
  [404, 10015, /deleted/],
  [400, 220001, /forum/],
])('a %i with code %i stops the posting, and a restart does not try again', async (code, reason, trouble) => {
  const table = await postingTable([{ status: code, body: { code: reason, message: TOKEN } }]);
  await until(() => table.status().state === 'refused');
  await table.say('Unheard.');
  await table.restart();
  expect(table.status()).toEqual({ state: 'refused', trouble: expect.stringMatching(trouble) });
  expect(table.requests).toHaveLength(1);
});

test('a webhook that is given again goes on where it was', async () => {
  const { say, channelWith, replies, status, feeds, id } = await postingTable();
  await channelWith(TITLE);
  await feeds.start(id, ADDRESS);
  replies.push({ status: 403 });
  await say('Refused.');
  await until(() => status().state === 'refused');
  await feeds.start(id, ADDRESS);
  expect(count(await channelWith('Refused.'), TITLE)).toBe(1);
});

test('a message that Discord will not take is left out, and the story goes on', async () => {
  const { say, channelWith, status } = await postingTable([{ status: 400, body: { code: 200000 } }]);
  await until(() => status().trouble);
  await say('Next.');
  expect(await channelWith('Next.')).not.toContain(TITLE);
});

test('nothing is sent that cannot be stored as sent', async () => {
  const { say, channelWith, store, stopAt, status, requests } = await postingTable();
  await channelWith(TITLE);
  const retry = stopAt(4000);
  const write = vi.spyOn(store, 'write').mockRejectedValue(new InputError('The disk is full.'));
  await say('Later.');
  await retry.reached();
  expect([requests.length, status().trouble]).toEqual([1, 'The disk is full.']);
  write.mockRestore();
  retry.go();
  await channelWith('Later.');
});

test('stopping forgets the webhook and what was waiting', async () => {
  const { say, stopAt, feeds, id, store, status, requests, host, channelWith } = await postingTable();
  await channelWith(TITLE);
  const hold = stopAt(HOLD_MS);
  await say('Never.');
  await hold.reached();
  await feeds.stop(id);
  hold.go();
  expect([status(), await store.all()]).toEqual([{ state: 'off' }, []]);
  await feeds.start((await host.newTable({ ...scenario, title: 'Second' })).id, ADDRESS);
  await channelWith('# Second');
  expect(requests).toHaveLength(2);
});
