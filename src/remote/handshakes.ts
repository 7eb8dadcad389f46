import { WaitingRoom } from '../table/connection-limits.js';
import type { HostKey } from './host-key.js';
import type { Bytes, Pipe } from './pipe.js';
import { HANDSHAKE_MS, sealAsHost } from './seal.js';

/** More than a full table, whose pages all come back together after a reload. */
export const MOST_HANDSHAKES = 100;

/** A host's handshakes that are under way, over all its carriers. Starting one takes no secret, so they are limited. */
export class Handshakes {
  readonly #waiting = new WaitingRoom<Pipe<Bytes>>({ joinMs: HANDSHAKE_MS, unseated: MOST_HANDSHAKES }, (carrier) =>
    carrier.close(),
  );

  constructor(private readonly hostKey: HostKey) {}

  /** Nothing if it fails, which is for the guest's page to explain. */
  async seal(carrier: Pipe<Bytes>): Promise<Pipe<string> | undefined> {
    this.#waiting.enter(carrier);
    const pipe = await sealAsHost(carrier, this.hostKey).catch(() => undefined);
    this.#waiting.leave(carrier);
    return pipe;
  }
}
