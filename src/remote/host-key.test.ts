import { expect, test } from 'vitest';
import { utf8 } from './bytes.js';
import { checkKeyText, newHostKey, publicKeyText, roomOf, sign, signerOf } from './host-key.js';

const [key, other] = [await newHostKey(), await newHostKey()];
const text = await publicKeyText(key);
const MESSAGE = utf8('a challenge');

/** This and its room were worked out with Python's hashlib. */
const KNOWN = 'LXEWQrcmsEQBYnyp-6wy9cEoN';

test('a key is named by 25 characters that a link can hold, and its private half cannot be read out', async () => {
  expect(text).toMatch(/^[\w-]{25}$/);
  expect(await publicKeyText(other)).not.toBe(text);
  await expect(crypto.subtle.exportKey('jwk', key.privateKey)).rejects.toThrow('not extractable');
});

test('a link leads to the same room in every release', async () => {
  expect(await roomOf(KNOWN)).toBe('jWdY-p-eSjAjZ49GXOYEHI');
});

test('a link with any one character wrong, missing or added is called mistyped', async () => {
  const typos = [...KNOWN].flatMap((_, at) => [KNOWN.slice(0, at), `${KNOWN.slice(0, at)}~${KNOWN.slice(at + 1)}`]);
  for (const typo of [...typos, `${KNOWN}A`]) await expect(checkKeyText(typo)).rejects.toThrow('mistyped or cut off');
  await expect(roomOf(KNOWN.slice(1))).rejects.toMatchObject({ kind: 'bad-link' });
});

test('a proof names its signer, for its own purpose and message only', async () => {
  const proof = await sign(key, 'relay', MESSAGE);
  expect(await signerOf(proof, 'relay', MESSAGE)).toBe(text);
  expect(await signerOf(proof, 'handshake', MESSAGE)).toBeUndefined();
  expect(await signerOf(proof, 'relay', utf8('another challenge'))).toBeUndefined();
});

test('a proof is false if it is cut short, is not a key at all, or shows a key that did not sign it', async () => {
  const proof = await sign(key, 'relay', MESSAGE);
  const borrowed = await sign({ publicKey: key.publicKey, privateKey: other.privateKey }, 'relay', MESSAGE);
  for (const forged of [proof.slice(0, -1), new Uint8Array(0), new Uint8Array(proof.length).fill(4), borrowed])
    expect(await signerOf(forged, 'relay', MESSAGE)).toBeUndefined();
});
