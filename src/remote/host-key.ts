import { joined, sha256, urlSafe, utf8 } from './bytes.js';
import { RemoteFailure } from './failures.js';
import type { Bytes } from './pipe.js';

/** `CryptoKey`, which Node's types do not have by that name. */
export type Key = Awaited<ReturnType<typeof crypto.subtle.importKey>>;

/** What a GM's browser is known by. It can be kept in IndexedDB as it is. */
export interface HostKey {
  readonly publicKey: Key;
  readonly privateKey: Key;
}

/** A signature for one purpose is worthless for another, so a relay cannot have its challenge pass as a handshake. */
export type Purpose = 'handshake' | 'relay';

const ECDSA = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };

/** In bytes: a P-256 public key, uncompressed, which is the only form that every browser has to import. */
export const POINT_LENGTH = 65;

/** In characters, of six bits each. */
const FINGERPRINT_LENGTH = 22;
const CHECK_LENGTH = 3;

/** No script can read the private key out, Paydata's included. */
export function newHostKey(): Promise<HostKey> {
  return crypto.subtle.generateKey(ECDSA, false, ['sign', 'verify']);
}

/**
 * The key as a link names it: 132 bits of its hash, since the whole would crowd a QR code, and three characters that
 * tell a mistyped link from an impostor. The key itself comes with each proof.
 */
export async function publicKeyText({ publicKey }: HostKey): Promise<string> {
  return textOf(await pointOf(publicKey));
}

/** Rejects with a `RemoteFailure` if the text is not whole. */
export async function checkKeyText(text: string): Promise<void> {
  if (text !== (await withCheck(text.slice(0, FINGERPRINT_LENGTH)))) throw new RemoteFailure('bad-link');
}

/** Where a host and its guests meet: 22 URL-safe characters, from which the key's text cannot be worked out. */
export async function roomOf(keyText: string): Promise<string> {
  await checkKeyText(keyText);
  return hashText(utf8(`paydata room ${keyText}`), FINGERPRINT_LENGTH);
}

/** A proof that the key's owner said `message`: the public key, and then the signature. */
export async function sign({ publicKey, privateKey }: HostKey, purpose: Purpose, message: Bytes): Promise<Bytes> {
  const point = await pointOf(publicKey);
  const signature = await crypto.subtle.sign(ECDSA, privateKey, statement(purpose, point, message));
  return joined([point, new Uint8Array(signature)]);
}

/** The text of the key that signed `message`, or nothing if the proof is false. Anyone can sign, so compare it. */
export async function signerOf(proof: Bytes, purpose: Purpose, message: Bytes): Promise<string | undefined> {
  const [point, signature] = [proof.slice(0, POINT_LENGTH), proof.slice(POINT_LENGTH)];
  const isTrue = await crypto.subtle
    .importKey('raw', point, ECDSA, false, ['verify'])
    .then((key) => crypto.subtle.verify(ECDSA, key, signature, statement(purpose, point, message)))
    .catch(() => false);
  return isTrue ? textOf(point) : undefined;
}

export async function pointOf(publicKey: Key): Promise<Bytes> {
  return new Uint8Array(await crypto.subtle.exportKey('raw', publicKey));
}

function statement(purpose: Purpose, point: Bytes, message: Bytes): Bytes {
  return joined([utf8(`paydata ${purpose}\0`), point, message]);
}

async function textOf(point: Bytes): Promise<string> {
  return withCheck(await hashText(point, FINGERPRINT_LENGTH));
}

async function withCheck(fingerprint: string): Promise<string> {
  return fingerprint + (await hashText(utf8(fingerprint), CHECK_LENGTH));
}

async function hashText(bytes: Bytes, length: number): Promise<string> {
  return urlSafe(await sha256(bytes)).slice(0, length);
}
