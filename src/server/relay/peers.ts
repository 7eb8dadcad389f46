import { maxBy } from 'es-toolkit';
import type { WebSocket } from 'ws';
import type { Bytes } from '../../remote/pipe.js';
import { CLOSE_CODES, type CloseCause } from '../../remote/relay-frames.js';
import { type Meter, meter, type RelayLimits } from './limits.js';

/** How long a refused connection has to take in why. One that ends well has the library's 30 seconds. */
const PARTING_MS = 2000;
const HOLD_MS = 1000;

/** One connection to the relay. Whoever has charge of it sets its handlers. */
export class Peer {
  onFrame: (frame: Bytes) => void = () => {};
  /** Called once, as soon as either side starts to close. */
  onEnd: () => void = () => {};
  /** The bytes that wait to be written to it. */
  backlog = 0;
  #isOpen = true;
  #isHeard = true;
  #spend: Meter;
  #onExcess = (): void => this.close('tooFast');

  constructor(
    private readonly socket: WebSocket,
    private readonly limits: RelayLimits,
    private readonly onBacklog: (change: number) => void,
  ) {
    this.#spend = meter(limits.fromGuest, limits);
    socket.on('message', (frame: Bytes, isBinary) => {
      if (!this.#hear(frame)) return;
      if (isBinary) this.onFrame(frame);
      else this.close('malformed');
    });
    socket.on('ping', (data) => this.#hear(data));
    socket.on('pong', (data) => this.#hear(data));
    // The library has already closed with the fitting code, as for a frame that is too long.
    socket.on('error', () => this.#end());
    socket.on('close', () => this.#end());
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  /** A host that is too fast is slowed and never closed, since its guests decide how much it has to send. */
  meterAsHost(): void {
    this.#spend = meter(this.limits.fromHost, this.limits);
    this.#onExcess = () => {
      if (this.socket.isPaused) return;
      this.socket.pause();
      setTimeout(() => this.socket.resume(), HOLD_MS).unref();
    };
  }

  send(frame: Bytes, onWritten?: () => void): void {
    if (!this.#isOpen) return;
    // A small frame takes more memory than its length.
    const size = frame.length + 200;
    this.backlog += size;
    this.socket.send(frame, () => {
      this.backlog -= size;
      this.onBacklog(-size);
      onWritten?.();
    });
    this.onBacklog(size);
  }

  close(cause: CloseCause): void {
    this.socket.close(CLOSE_CODES[cause]);
    if (cause !== 'ended') setTimeout(() => this.socket.terminate(), PARTING_MS).unref();
    this.#end();
  }

  /** Lets go of its backlog too. */
  drop(): void {
    this.socket.terminate();
    this.#end();
  }

  /** Browsers answer a ping by themselves, even for a hidden tab. */
  checkPulse(): void {
    if (this.#isHeard) this.socket.ping();
    else this.drop();
    this.#isHeard = false;
  }

  /** Says whether the connection is still open afterwards. */
  #hear({ length }: Uint8Array): boolean {
    this.#isHeard = true;
    if (this.#isOpen && !this.#spend(length)) this.#onExcess();
    return this.#isOpen;
  }

  #end(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.onEnd();
  }
}

/** Every connection, and the memory that they hold together. */
export class Peers {
  readonly #all = new Set<Peer>();
  #backlog = 0;

  constructor(private readonly limits: RelayLimits) {}

  add(socket: WebSocket): Peer {
    const peer: Peer = new Peer(socket, this.limits, (change) => {
      if (!this.#all.has(peer)) return;
      this.#backlog += change;
      if (this.#backlog > this.limits.totalBacklog) this.#dropSlowest();
    });
    this.#all.add(peer);
    socket.on('close', () => this.#forget(peer));
    return peer;
  }

  [Symbol.iterator](): Iterator<Peer> {
    return this.#all.values();
  }

  #dropSlowest(): void {
    const slowest = maxBy([...this.#all], ({ backlog }) => backlog);
    if (!slowest) return;
    this.#forget(slowest);
    slowest.drop();
  }

  #forget(peer: Peer): void {
    if (this.#all.delete(peer)) this.#backlog -= peer.backlog;
  }
}
