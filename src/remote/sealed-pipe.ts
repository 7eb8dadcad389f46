import { joined, utf8 } from './bytes.js';
import type { Key } from './host-key.js';
import type { Bytes, Pipe } from './pipe.js';

/** In bytes. Data channels and relays want small messages. */
export const LONGEST_FRAME = 16_000;

const TAG_LENGTH = 16;

/** A frame is one byte that says whether more of the message follows, a part of the message, and AES-GCM's tag. */
const PART_LENGTH = LONGEST_FRAME - 1 - TAG_LENGTH;
const [LAST, MORE] = [0, 1];

/** For one connection only. With a key for each direction, a frame that is sent back to its sender does not open. */
export interface SessionKeys {
  readonly sending: Key;
  readonly receiving: Key;
}

/**
 * Text over a carrier that is not trusted. A frame's nonce is its place in the stream and is never sent, so a frame
 * that is changed, repeated or out of place does not open, and that closes the pipe.
 */
export class SealedPipe implements Pipe<string> {
  progress = 0;
  #framesSent = 0;
  #framesRead = 0;
  /** Encryption is asynchronous, so each frame waits for the one before it. */
  #sending = Promise.resolve();
  #isClosed = false;

  constructor(
    private readonly carrier: Pipe<Bytes>,
    private readonly keys: SessionKeys,
    /** In bytes. A longer message closes the pipe. */
    private readonly longestRead: number,
  ) {}

  send(message: string): void {
    if (this.#isClosed) return;
    const bytes = utf8(message);
    this.#sending = this.#sending.then(() => this.#write(bytes)).catch(() => this.#fail());
  }

  async receive(): Promise<string | undefined> {
    const parts: Bytes[] = [];
    let length = 0;
    for (let frame = await this.#readFrame(); frame; frame = await this.#readFrame()) {
      const part = frame.subarray(1);
      parts.push(part);
      length += part.length;
      if (length > this.longestRead) break;
      if (frame[0] === LAST) return new TextDecoder().decode(joined(parts));
      // Otherwise empty parts could pile up without ever reaching the limit.
      if (part.length !== PART_LENGTH) break;
      this.progress++;
    }
    this.#fail();
    return undefined;
  }

  close(): void {
    this.#isClosed = true;
    this.#sending = this.#sending.then(() => this.carrier.close());
  }

  async #write(message: Bytes): Promise<void> {
    const count = Math.max(1, Math.ceil(message.length / PART_LENGTH));
    for (let index = 0; index < count; index++) {
      const part = message.subarray(index * PART_LENGTH, (index + 1) * PART_LENGTH);
      const frame = joined([Uint8Array.of(index + 1 < count ? MORE : LAST), part]);
      const sealed = await crypto.subtle.encrypt(gcm(this.#framesSent++), this.keys.sending, frame);
      this.carrier.send(new Uint8Array(sealed));
    }
  }

  async #readFrame(): Promise<Bytes | undefined> {
    const sealed = this.#isClosed ? undefined : await this.carrier.receive();
    if (!sealed || sealed.length > LONGEST_FRAME) return undefined;
    return crypto.subtle.decrypt(gcm(this.#framesRead++), this.keys.receiving, sealed).then(
      (frame) => new Uint8Array(frame),
      () => undefined,
    );
  }

  #fail(): void {
    this.#isClosed = true;
    this.carrier.close();
  }
}

function gcm(place: number): { name: string; iv: Bytes } {
  const iv = new Uint8Array(12);
  new DataView(iv.buffer).setUint32(4, Math.floor(place / 2 ** 32));
  new DataView(iv.buffer).setUint32(8, place);
  return { name: 'AES-GCM', iv };
}
