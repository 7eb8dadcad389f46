import { expect, onTestFinished, test, vi } from 'vitest';
import { RULE_SETS } from '../rulesets/index.js';
import { Store } from './store.js';
import { serve, tempFolder } from './testing/servers.js';

const HALF_DONE = 'format: 1\nruleset: savage\ntitle: Shop\nnodes: [{ name: Till, rating: 99 }]\n';

async function withAFile() {
  const { api } = await serve();
  const path = `/library/${(await api('POST', '/library', { text: HALF_DONE })).body.id}`;
  return { api, path };
}

test('a file with errors is kept as it is, since work in progress has them', async () => {
  const { api, path } = await withAFile();
  expect((await api('GET', path)).body).toEqual({ text: HALF_DONE, revision: 1 });
});

test('a save from an older revision changes nothing, and gets the newer text', async () => {
  const { api, path } = await withAFile();
  const [first, second] = ['# first', '# second'].map((comment) => ({ text: HALF_DONE + comment, revision: 1 }));
  expect((await api('PUT', path, first)).body).toEqual({ revision: 2 });
  expect((await api('PUT', path, second)).body).toEqual({ conflict: { text: first.text, revision: 2 } });
  expect((await api('PUT', path, first)).body).toEqual({ revision: 2 });
});

test('text that names no rule set is refused, and the stored file stays', async () => {
  const { api, path } = await withAFile();
  expect((await api('PUT', path, { text: 'title: Shop', revision: 1 })).body.error).toMatch(/"ruleset" is missing/);
  expect((await api('GET', path)).body.text).toBe(HALF_DONE);
});

test('a deleted file is kept for 30 days', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const folder = tempFolder();
  const inStore = async (use) => {
    const store = new Store(RULE_SETS, folder);
    const result = await use(store.library);
    store.close();
    return result;
  };
  const cardsAfter = (days) => {
    vi.setSystemTime(Date.now() + days * 86_400_000);
    return inStore((library) => library.cards());
  };
  await inStore(async (library) => library.setDeleted(await library.add(HALF_DONE, 'shop'), true));
  expect(await cardsAfter(29)).toMatchObject([{ title: 'Shop', deleted: true }]);
  expect(await cardsAfter(2)).toEqual([]);
});

test('a deleted file also expires on a server that is never restarted, and its 30 days start at its last deletion', async () => {
  const { api, path } = await withAFile();
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const libraryAfter = async (days) => {
    vi.setSystemTime(Date.now() + days * 86_400_000);
    return (await api('GET', '/lobby')).body.library;
  };
  await api('DELETE', path);
  await libraryAfter(29);
  await api('POST', `${path}/restore`);
  expect(await libraryAfter(40)).toMatchObject([{ deleted: false }]);
  await api('DELETE', path);
  expect(await libraryAfter(29)).toMatchObject([{ deleted: true }]);
  expect(await libraryAfter(2)).toEqual([]);
  expect((await api('POST', `${path}/restore`)).body.error).toBe('That is no longer in the library.');
});

test("a card counts its file's errors, until they are mended", async () => {
  const { api, path } = await withAFile();
  const cards = async () => (await api('GET', '/lobby')).body.library;
  expect(await cards()).toMatchObject([{ errors: 1 }]);
  await api('PUT', path, { text: HALF_DONE.replace('99', '3'), revision: 1 });
  expect(await cards()).toMatchObject([{ errors: 0 }]);
});
