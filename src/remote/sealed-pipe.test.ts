import { expect, test } from 'vitest';
import { pipePair } from './pipe.js';
import { LONGEST_FRAME, SealedPipe } from './sealed-pipe.js';

const key = await crypto.subtle.generateKey({ name: 'AES-GCM', length: 256 }, false, ['encrypt', 'decrypt']);

/** What is read from a peer that has the key, but cuts its messages as it likes. 1 marks a part with more to follow. */
async function readFrom(parts) {
  const [near, far] = pipePair();
  for (const [place, [more, length]] of parts.entries()) {
    const iv = new Uint8Array(12).with(11, place);
    const frame = new Uint8Array(1 + length).fill(120).with(0, more);
    far.send(new Uint8Array(await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, key, frame)));
  }
  return new SealedPipe(near, { sending: key, receiving: key }, 100_000).receive();
}

const FULL = LONGEST_FRAME - 17;
const [more, last] = [1, 0].map((mark) => (length) => [mark, length]);

test('every part of a message but the last has to fill its frame, and none may overfill it', async () => {
  expect(await readFrom([more(FULL), last(1)])).toBe('x'.repeat(FULL + 1));
  expect(await readFrom([more(0), last(1)])).toBeUndefined();
  expect(await readFrom([last(FULL + 1)])).toBeUndefined();
});

test('a message that never ends is given up at the limit', async () => {
  expect(await readFrom(Array(7).fill(more(FULL)))).toBeUndefined();
});
