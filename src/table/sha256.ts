import { once, range } from 'es-toolkit';

// The library is synchronous and runs in browsers, whose own SHA-256 is asynchronous. This one follows FIPS 180-4.

const BLOCK_BYTES = 64;
const ROUNDS = 64;

type Eight = [number, number, number, number, number, number, number, number];

/** The first 32 bits of the fractions of the roots of the first primes. */
const constants = once(() => {
  const primes = range(2, 312).filter((number) => range(2, number).every((divisor) => number % divisor > 0));
  const fraction = (root: number): number => ((root % 1) * 2 ** 32) | 0;
  return { initial: primes.slice(0, 8).map(Math.sqrt).map(fraction), rounds: primes.map(Math.cbrt).map(fraction) };
});

/** Of the text as UTF-8, in hexadecimal. */
export function sha256(text: string): string {
  const message = padded(new TextEncoder().encode(text));
  const schedule = new DataView(new ArrayBuffer(4 * ROUNDS));
  let hash = constants().initial as Eight;
  for (let offset = 0; offset < message.byteLength; offset += BLOCK_BYTES) {
    fillSchedule(schedule, message, offset);
    hash = compressed(hash, schedule);
  }
  return hash.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}

/** A 1 bit, zeros, and the length in bits fill the last block. */
function padded(bytes: Uint8Array): DataView {
  const blocks = new Uint8Array(Math.ceil((bytes.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  blocks.set(bytes);
  blocks[bytes.length] = 0x80;
  const message = new DataView(blocks.buffer);
  message.setBigUint64(blocks.length - 8, BigInt(bytes.length) * 8n);
  return message;
}

function rotated(word: number, bits: number): number {
  return (word >>> bits) | (word << (32 - bits));
}

function fillSchedule(schedule: DataView, message: DataView, offset: number): void {
  const word = (round: number): number => schedule.getInt32(4 * round);
  for (let round = 0; round < 16; round++) schedule.setInt32(4 * round, message.getInt32(offset + 4 * round));
  for (let round = 16; round < ROUNDS; round++) {
    const early = word(round - 15);
    const late = word(round - 2);
    const sigma0 = rotated(early, 7) ^ rotated(early, 18) ^ (early >>> 3);
    const sigma1 = rotated(late, 17) ^ rotated(late, 19) ^ (late >>> 10);
    schedule.setInt32(4 * round, word(round - 16) + sigma0 + word(round - 7) + sigma1);
  }
}

function compressed(hash: Eight, schedule: DataView): Eight {
  const { rounds } = constants();
  let [a, b, c, d, e, f, g, h] = hash;
  for (let round = 0; round < ROUNDS; round++) {
    const sum0 = rotated(a, 2) ^ rotated(a, 13) ^ rotated(a, 22);
    const sum1 = rotated(e, 6) ^ rotated(e, 11) ^ rotated(e, 25);
    const first = h + sum1 + ((e & f) ^ (~e & g)) + (rounds[round] as number) + schedule.getInt32(4 * round);
    const second = sum0 + ((a & b) ^ (a & c) ^ (b & c));
    [h, g, f, e, d, c, b, a] = [g, f, e, (d + first) | 0, c, b, a, (first + second) | 0];
  }
  return [a, b, c, d, e, f, g, h].map((word, place) => (word + (hash[place] as number)) | 0) as Eight;
}
