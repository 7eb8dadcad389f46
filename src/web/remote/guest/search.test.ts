import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { utf8 } from '../../../remote/bytes.js';
import { newHostKey, publicKeyText } from '../../../remote/host-key.js';
import { pipePair } from '../../../remote/pipe.js';
import { sealAsHost } from '../../../remote/seal.js';
import { PROTOCOL } from '../../../remote/wire.js';
import { Search } from './search.js';

const hostKey = await newHostKey();
const route = { key: await publicKeyText(hostKey), servers: { relay: [] } };

beforeEach(() => void vi.stubGlobal('navigator', { onLine: true }));
afterEach(() => vi.unstubAllGlobals());

/** Gives the far end of a pipe to each of so many peers. */
function searchAmong(count) {
  const pairs = Array.from({ length: count }, () => pipePair());
  const room = {
    isSignalling: true,
    watch(onPeer) {
      for (const [near] of pairs) onPeer({ open: () => near });
    },
    announce() {},
  };
  const stopping = new AbortController();
  const found = new Search(route, Promise.resolve(room)).run(stopping.signal);
  return { found, peers: pairs.map(([, far]) => far), stop: () => stopping.abort() };
}

test('a silent peer and an impostor do not keep a page from the host, and get only its greeting', async () => {
  const { found, peers } = searchAmong(3);
  const [silent, impostor, host] = peers;
  expect(await (await sealAsHost(impostor, await newHostKey())).receive()).toBeUndefined();
  const sealed = await sealAsHost(host, hostKey);
  (await found).send('secret');
  expect(await sealed.receive()).toBe('secret');
  expect(await silent.receive()).toBeDefined();
  expect(await silent.receive()).toBeUndefined();
});

test('a host with a later protocol is told apart from one that is absent', async () => {
  const { found, peers, stop } = searchAmong(1);
  await peers[0].receive();
  peers[0].send(Uint8Array.of(...utf8('paydata'), PROTOCOL + 1));
  await peers[0].receive();
  await new Promise((resolve) => setImmediate(resolve));
  stop();
  await expect(found).rejects.toThrow('This page has an older release');
});
