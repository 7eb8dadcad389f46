import { range } from 'es-toolkit';
import { expect, test, vi } from 'vitest';
import { Handshakes, MOST_HANDSHAKES } from './handshakes.js';
import { newHostKey, publicKeyText } from './host-key.js';
import { pipePair } from './pipe.js';
import { sealAsGuest } from './seal.js';
import { useFakeTime } from './testing/pipes.js';

useFakeTime();

test('of too many handshakes the oldest makes way, and one that is done no longer counts', async () => {
  const key = await newHostKey();
  const handshakes = new Handshakes(key);
  const [guestEnd, hostEnd] = pipePair();
  const [guest, host] = await Promise.all([sealAsGuest(guestEnd, await publicKeyText(key)), handshakes.seal(hostEnd)]);

  const silent = range(MOST_HANDSHAKES + 1).map(() => pipePair()[0]);
  const closings = silent.map((carrier) => vi.spyOn(carrier, 'close'));
  const [oldest] = silent.map((carrier) => handshakes.seal(carrier));
  expect(await oldest).toBeUndefined();
  expect(closings.filter(({ mock }) => mock.calls.length > 0)).toEqual([closings[0]]);
  guest.send('Still here');
  expect(await host.receive()).toBe('Still here');
});
