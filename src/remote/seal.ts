import { joined, sha256, utf8 } from './bytes.js';
import { RemoteFailure } from './failures.js';
import { checkKeyText, type HostKey, type Key, POINT_LENGTH, pointOf, sign, signerOf } from './host-key.js';
import type { Bytes, Pipe } from './pipe.js';
import { SealedPipe } from './sealed-pipe.js';
import { checkProtocol, LONGEST_TO_GUEST, LONGEST_TO_HOST, PROTOCOL } from './wire.js';

// The handshake is signed Diffie-Hellman, with keys that are made for one connection:
//
//   guest to host   header, the guest's point
//   host to guest   header, the host's point, the host's proof over all that came before it
//
// HKDF turns the shared secret into a key for each direction, salted with both messages. The guest stays unknown
// until it shows a seat's secret, inside the seal.

export const HANDSHAKE_MS = 10_000;

/** Every release has to start with these letters and one byte for its protocol, so that any two can tell who is older. */
const MAGIC = 'paydata';
const HEADER = joined([utf8(MAGIC), Uint8Array.of(PROTOCOL)]);
const GREETING_LENGTH = HEADER.length + POINT_LENGTH;

const ECDH = { name: 'ECDH', namedCurve: 'P-256' };

/** If it rejects, which is with a `RemoteFailure`, it has closed the carrier. */
export function sealAsHost(carrier: Pipe<Bytes>, hostKey: HostKey): Promise<Pipe<string>> {
  return handshake(carrier, async () => {
    const theirs = await nextFrom(carrier);
    if (protocolOf(theirs) !== PROTOCOL) {
      carrier.send(HEADER.slice());
      throw new RemoteFailure(protocolOf(theirs) < PROTOCOL ? 'old-page' : 'old-host');
    }
    if (theirs.length !== GREETING_LENGTH) throw new RemoteFailure('garbled');
    const { greeting, privateKey } = await newGreeting();
    const answer = joined([greeting, await sign(hostKey, 'handshake', joined([theirs, greeting]))]);
    const { toHost, toGuest } = await agree(privateKey, theirs, joined([theirs, answer]));
    carrier.send(answer);
    return new SealedPipe(carrier, { sending: toGuest, receiving: toHost }, LONGEST_TO_HOST);
  });
}

/** Resolves only once the host has proved to own the key that the link names. It fails as `sealAsHost` does. */
export function sealAsGuest(carrier: Pipe<Bytes>, keyText: string): Promise<Pipe<string>> {
  return handshake(carrier, async () => {
    await checkKeyText(keyText);
    const { greeting, privateKey } = await newGreeting();
    carrier.send(greeting.slice());
    const answer = await nextFrom(carrier);
    checkProtocol(protocolOf(answer));
    const [theirs, proof] = [answer.slice(0, GREETING_LENGTH), answer.slice(GREETING_LENGTH)];
    const signer = await signerOf(proof, 'handshake', joined([greeting, theirs]));
    if (signer !== keyText) throw new RemoteFailure('impostor');
    const { toHost, toGuest } = await agree(privateKey, theirs, joined([greeting, answer]));
    return new SealedPipe(carrier, { sending: toHost, receiving: toGuest }, LONGEST_TO_GUEST);
  });
}

async function handshake(carrier: Pipe<Bytes>, steps: () => Promise<Pipe<string>>): Promise<Pipe<string>> {
  const timer = setTimeout(() => carrier.close(), HANDSHAKE_MS);
  try {
    return await steps();
  } catch (thrown) {
    carrier.close();
    // WebCrypto refuses a point that is not on the curve.
    throw thrown instanceof RemoteFailure ? thrown : new RemoteFailure('garbled');
  } finally {
    clearTimeout(timer);
  }
}

async function nextFrom(carrier: Pipe<Bytes>): Promise<Bytes> {
  const message = await carrier.receive();
  if (!message) throw new RemoteFailure('quiet');
  return message;
}

function protocolOf(greeting: Bytes): number {
  const protocol = greeting[MAGIC.length];
  const magic = String.fromCharCode(...greeting.subarray(0, MAGIC.length));
  if (magic !== MAGIC || protocol === undefined) throw new RemoteFailure('garbled');
  return protocol;
}

async function newGreeting(): Promise<{ greeting: Bytes; privateKey: Key }> {
  const { publicKey, privateKey } = await crypto.subtle.generateKey(ECDH, false, ['deriveBits']);
  return { greeting: joined([HEADER, await pointOf(publicKey)]), privateKey };
}

async function agree(privateKey: Key, theirGreeting: Bytes, transcript: Bytes): Promise<{ toHost: Key; toGuest: Key }> {
  const { subtle } = crypto;
  const theirs = await subtle.importKey('raw', theirGreeting.slice(HEADER.length), ECDH, false, []);
  const shared = await subtle.deriveBits({ name: 'ECDH', public: theirs }, privateKey, 256);
  const secret = await subtle.importKey('raw', shared, 'HKDF', false, ['deriveKey']);
  const salt = await sha256(transcript);
  const keyFor = (direction: string): Promise<Key> =>
    subtle.deriveKey(
      { name: 'HKDF', hash: 'SHA-256', salt, info: utf8(`paydata ${direction}`) },
      secret,
      { name: 'AES-GCM', length: 256 },
      false,
      ['encrypt', 'decrypt'],
    );
  return { toHost: await keyFor('to host'), toGuest: await keyFor('to guest') };
}
