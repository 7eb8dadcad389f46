import { range } from 'es-toolkit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { joined, utf8 } from './bytes.js';
import { newHostKey, publicKeyText } from './host-key.js';
import { HANDSHAKE_MS, sealAsGuest, sealAsHost } from './seal.js';
import { LONGEST_FRAME } from './sealed-pipe.js';
import { pass, readAll, useFakeTime, wire } from './testing/pipes.js';
import { LONGEST_TO_HOST, PROTOCOL } from './wire.js';

const key = await newHostKey();
const keyText = await publicKeyText(key);

useFakeTime();

async function sealed(carrier = wire()) {
  const [guest, host] = await Promise.all([sealAsGuest(carrier.guestEnd, keyText), sealAsHost(carrier.hostEnd, key)]);
  return { ...carrier, guest, host };
}

/** What is read at one end, of what the other sends before it closes. */
function across(from, to, messages) {
  for (const message of messages) from.send(message);
  from.close();
  return readAll(to);
}

const flipped = (frame, at) => frame.with(at, frame.at(at) ^ 1);
const header = (protocol) => joined([utf8('paydata'), Uint8Array.of(protocol)]);

describe('the handshake', () => {
  test('a host with another key is an impostor, and is sent nothing but the greeting', async () => {
    const { guestEnd, hostEnd, up } = wire();
    const impostor = sealAsHost(hostEnd, await newHostKey());
    await expect(sealAsGuest(guestEnd, keyText)).rejects.toMatchObject({ kind: 'impostor' });
    expect(await readAll(await impostor)).toEqual([]);
    expect(up.sent.map(({ length }) => length)).toEqual([73]);
  });

  test("the host's answer to one guest proves nothing to another", async () => {
    const earlier = await sealed();
    const { guestEnd, down } = wire();
    down.inject(earlier.down.sent[0]);
    await expect(sealAsGuest(guestEnd, keyText)).rejects.toMatchObject({ kind: 'impostor' });
  });

  test("a carrier that puts its own point in place of the guest's or the host's is found out", async () => {
    const [own] = (await sealed()).up.sent;
    for (const way of ['up', 'down']) {
      const carrier = wire();
      carrier[way].carry = (frame) => [joined([own, frame.slice(own.length)])];
      await expect(sealed(carrier)).rejects.toMatchObject({ kind: 'impostor' });
    }
  });

  test.each([
    ['up', 73],
    ['down', 202],
  ])('no byte of the message that goes %s can be changed', async (way, length) => {
    for (const at of range(length)) {
      const carrier = wire();
      carrier[way].carry = (frame) => [flipped(frame, at)];
      await expect(sealed(carrier)).rejects.toMatchObject({ name: 'RemoteFailure' });
      expect(carrier[way].sent[0]).toHaveLength(length);
    }
  });

  test('a mistyped link sends nothing', async () => {
    const { guestEnd, hostEnd } = wire();
    await expect(sealAsGuest(guestEnd, keyText.slice(0, -1))).rejects.toMatchObject({ kind: 'bad-link' });
    expect(await readAll(hostEnd)).toEqual([]);
  });

  test('either side drops one that is not finished in time, and neither drops one that is', async () => {
    const { guest, host } = await sealed();
    const unfinished = Promise.allSettled([sealAsGuest(wire().guestEnd, keyText), sealAsHost(wire().hostEnd, key)]);
    await pass(HANDSHAKE_MS);
    expect((await unfinished).map(({ reason }) => reason.kind)).toEqual(['quiet', 'quiet']);
    expect(await across(guest, host, ['still here'])).toEqual(['still here']);
  });

  test.each([
    [PROTOCOL + 1, 'Reload this page'],
    [PROTOCOL - 1, 'Ask the GM to update'],
  ])('a host of protocol %i is refused with "%s"', async (protocol, advice) => {
    const { guestEnd, down } = wire();
    down.inject(header(protocol));
    await expect(sealAsGuest(guestEnd, keyText)).rejects.toThrow(advice);
  });

  test("a guest of another protocol is told the host's, whatever else its greeting holds", async () => {
    const { guestEnd, hostEnd } = wire();
    guestEnd.send(joined([header(PROTOCOL + 1), new Uint8Array(1200)]));
    await expect(sealAsHost(hostEnd, key)).rejects.toMatchObject({ kind: 'old-host' });
    expect(await readAll(guestEnd)).toEqual([header(PROTOCOL)]);
  });

  test('what is no greeting is answered with nothing', async () => {
    const offCurve = joined([header(PROTOCOL), new Uint8Array(65).fill(4)]);
    for (const junk of [new Uint8Array(0), utf8('paydata'), utf8('GET / HTTP/1.1'), header(PROTOCOL), offCurve]) {
      const { guestEnd, hostEnd } = wire();
      guestEnd.send(junk);
      await expect(sealAsHost(hostEnd, key)).rejects.toMatchObject({ kind: 'garbled' });
      expect(await readAll(guestEnd)).toEqual([]);
    }
  });
});

describe('a sealed pipe', () => {
  test('carries any text whole, in frames of at most 16 kB', async () => {
    const { guest, host, down } = await sealed();
    const aroundFrameEnds = [15_982, 15_983, 15_984, 31_966].map((length) => 'x'.repeat(length));
    const messages = ['', ...aroundFrameEnds, '🎲é'.repeat(300_000)];
    expect(await across(host, guest, messages)).toEqual(messages);
    expect(Math.max(...down.sent.map(({ length }) => length))).toBe(LONGEST_FRAME);
    expect(guest.progress).toBe(down.sent.length - 1 - messages.length);
  });

  test('a small message never overtakes one of 60 kB, even if that is slower to encrypt', async () => {
    const { guest, host } = await sealed();
    const encrypt = crypto.subtle.encrypt.bind(crypto.subtle);
    const slowed = vi.spyOn(crypto.subtle, 'encrypt').mockImplementation(async (algorithm, key, data) => {
      if (data.length > 1000) for (const _ of range(50)) await new Promise(setImmediate);
      return encrypt(algorithm, key, data);
    });
    onTestFinished(() => slowed.mockRestore());
    const messages = range(6).map((index) => String(index).repeat(index % 2 ? 1 : 60_000));
    expect(await across(host, guest, messages)).toEqual(messages);
  });

  test('the carrier sees no text, and cannot tell that a message is repeated', async () => {
    const { guest, host, up } = await sealed();
    expect(await across(guest, host, ['the butler', 'the butler'])).toHaveLength(2);
    expect(Buffer.concat(up.sent).includes('butler')).toBe(false);
    expect(up.sent[1]).not.toEqual(up.sent[2]);
  });

  describe.each([
    ['up', 'guest', 'host'],
    ['down', 'host', 'guest'],
  ])('going %s', (way, from, to) => {
    test.each([
      ['changed', ([a, b, c]) => [a, flipped(b, 2), c]],
      ['cut short', ([a, b, c]) => [a, b.slice(0, -1), c]],
      ['dropped', ([a, , c]) => [a, c]],
      ['swapped with the next', ([a, b, c]) => [a, c, b]],
      ['replayed', ([a, b, c]) => [a, a, b, c]],
      ['made up', ([a, b, c]) => [a, new Uint8Array(0), b, c]],
    ])('a frame that is %s closes it, and nothing after that is read', async (_, meddle) => {
      const ends = await sealed();
      const frames = ends[way].sent;
      ends[way].carry = () => (frames.length === 4 ? meddle(frames.slice(1)) : []);
      for (const message of ['one', 'two', 'three']) ends[from].send(message);
      expect(await readAll(ends[to])).toEqual(['one']);
      expect(await ends[to].receive()).toBeUndefined();
      expect(await ends[from].receive()).toBeUndefined();
    });

    test('a frame that is sent back to its sender closes it', async () => {
      const ends = await sealed();
      ends[way].carry = (frame) => {
        ends[way === 'up' ? 'down' : 'up'].inject(frame);
        return [];
      };
      ends[from].send('one');
      expect(await ends[from].receive()).toBeUndefined();
    });
  });

  test("a guest's whole connection cannot be played to the host again", async () => {
    const { guest, host, up } = await sealed();
    await across(guest, host, ['an order']);
    const again = wire();
    for (const frame of up.sent) again.up.inject(frame);
    expect(await readAll(await sealAsHost(again.hostEnd, key))).toEqual([]);
  });

  test('a message that is cut off between its frames is not read in part', async () => {
    const { guest, host, down } = await sealed();
    down.carry = (frame) => (frame.length === LONGEST_FRAME ? [frame] : []);
    expect(await across(host, guest, ['x'.repeat(20_000)])).toEqual([]);
  });

  test('a host reads a message up to its limit, and closes at one byte more', async () => {
    const { guest, host } = await sealed();
    const longest = 'x'.repeat(LONGEST_TO_HOST);
    expect(await across(guest, host, [longest, `${longest}x`, 'after'])).toEqual([longest]);
  });
});
