import { utf8 } from './bytes.js';
import type { Bytes } from './pipe.js';

// What passes between a relay and its clients. Every frame is binary.
//
// 1. The relay sends its version and a challenge.
// 2. The client answers with a hello.
// 3. The relay sends an empty frame to let it in, or closes with one of `CLOSE_CODES`.
// 4. A guest's frames are then its pipe's, as they are. A host's are envelopes, or empty to ask for an empty one back.

export const RELAY_VERSION = 1;

/** In bytes, with ample room for a sealed frame in an envelope. */
export const LONGEST_RELAYED = 20_000;

export const EMPTY_FRAME: Bytes = new Uint8Array();

export const CLOSE_CODES = {
  ended: 1000,
  stopping: 1001,
  tooLong: 1009,
  malformed: 4000,
  otherVersion: 4001,
  notOwner: 4002,
  replaced: 4003,
  noHost: 4004,
  relayFull: 4005,
  roomFull: 4006,
  tooFast: 4007,
  tooSlow: 4008,
} as const;

export type CloseCause = keyof typeof CLOSE_CODES;

/** A host's proof is its signature of the challenge, from which the relay works out the room. */
export type Hello =
  { readonly role: 'guest'; readonly room: string } | { readonly role: 'host'; readonly proof: Bytes };

const ROLES = ['guest', 'host'] as const;

export function helloFrame(hello: Hello): Bytes {
  const body = hello.role === 'guest' ? utf8(hello.room) : hello.proof;
  return Uint8Array.of(RELAY_VERSION, ROLES.indexOf(hello.role), ...body);
}

export function readHello(frame: Bytes): Hello | 'malformed' | 'otherVersion' {
  const [version, roleNumber] = frame;
  if (roleNumber === undefined) return 'malformed';
  if (version !== RELAY_VERSION) return 'otherVersion';
  const role = ROLES[roleNumber];
  const body = new Uint8Array(frame.subarray(2));
  if (!role) return 'malformed';
  return role === 'host' ? { role, proof: body } : { role, room: new TextDecoder().decode(body) };
}

const KINDS = ['open', 'data', 'close'] as const;
const HEADER_BYTES = 5;

/** Something about one guest, on the host's connection. The relay numbers the guests. */
export interface Envelope {
  readonly kind: (typeof KINDS)[number];
  readonly guest: number;
  readonly payload: Bytes;
}

export function envelopeFrame(kind: Envelope['kind'], guest: number, payload = EMPTY_FRAME): Bytes {
  const frame = new Uint8Array(HEADER_BYTES + payload.length);
  frame[0] = KINDS.indexOf(kind);
  new DataView(frame.buffer).setUint32(1, guest);
  frame.set(payload, HEADER_BYTES);
  return frame;
}

export function readEnvelope(frame: Bytes): Envelope | undefined {
  if (frame.length < HEADER_BYTES) return undefined;
  const header = new DataView(frame.buffer, frame.byteOffset);
  const kind = KINDS[header.getUint8(0)];
  return kind && { kind, guest: header.getUint32(1), payload: frame.subarray(HEADER_BYTES) };
}
