import { joined } from '../../../remote/bytes.js';
import { type Bytes, Inbox, type Pipe } from '../../../remote/pipe.js';
import { MOST_UNSENT } from '../../../remote/wire.js';

/** A frame is its kind, its pipe's number in four bytes, and for `DATA` a message. */
export const HEADER_LENGTH = 5;
const [OPEN, DATA, CLOSE] = [0, 1, 2];

export const MOST_PIPES = 8;
export const MOST_UNREAD = 1024;

/** The pipes over one peer connection, which outlasts them: a page redials over it, and may hold several seats. */
export class PeerPipes {
  readonly #inboxes = new Map<number, Inbox<Bytes>>();
  /** Trystero lets one message overtake another, unless each send is awaited. */
  #sending: Promise<void> = Promise.resolve();
  #unsentBytes = 0;
  #opened = 0;
  #isGone = false;

  constructor(
    private readonly transmit: (frame: Bytes) => Promise<void>,
    /** Called when a frame cannot be sent, after which no pipe could be trusted to be whole. */
    private readonly onJam: () => void,
    /** Without this, the peer cannot open pipes. */
    private readonly onPipe?: (pipe: Pipe<Bytes>) => void,
  ) {}

  open(): Pipe<Bytes> {
    const number = this.#opened++;
    this.#send(OPEN, number);
    return this.#pipe(number);
  }

  /** Takes in whatever the peer has sent. */
  read(frame: unknown): void {
    if (!(frame instanceof Uint8Array) || frame.length < HEADER_LENGTH) return;
    const number = new DataView(frame.buffer, frame.byteOffset).getUint32(1);
    const inbox = this.#inboxes.get(number);
    if (frame[0] === OPEN && !inbox) this.#admit(number);
    else if (frame[0] === DATA) inbox?.put(frame.slice(HEADER_LENGTH));
    else if (frame[0] === CLOSE) this.#forget(number);
  }

  close(): void {
    this.#isGone = true;
    for (const number of this.#inboxes.keys()) this.#forget(number);
  }

  #admit(number: number): void {
    if (this.onPipe && this.#inboxes.size < MOST_PIPES) this.onPipe(this.#pipe(number));
    else this.#send(CLOSE, number);
  }

  #pipe(number: number): Pipe<Bytes> {
    const inbox = new Inbox<Bytes>(MOST_UNREAD);
    const isOpen = (): boolean => this.#inboxes.get(number) === inbox;
    if (this.#isGone) inbox.close();
    else this.#inboxes.set(number, inbox);
    return {
      send: (message) => {
        if (isOpen()) this.#send(DATA, number, message);
      },
      receive: () => inbox.take(),
      close: () => {
        if (!isOpen()) return;
        this.#send(CLOSE, number);
        this.#forget(number);
      },
    };
  }

  #forget(number: number): void {
    this.#inboxes.get(number)?.close();
    this.#inboxes.delete(number);
  }

  #send(kind: number, number: number, message = new Uint8Array()): void {
    const frame = joined([Uint8Array.of(kind, 0, 0, 0, 0), message]);
    new DataView(frame.buffer).setUint32(1, number);
    this.#unsentBytes += frame.length;
    if (this.#unsentBytes > MOST_UNSENT) this.#jam();
    else this.#sending = this.#sending.then(() => this.#write(frame)).catch(() => this.#jam());
  }

  async #write(frame: Bytes): Promise<void> {
    if (!this.#isGone) await this.transmit(frame);
    this.#unsentBytes -= frame.length;
  }

  #jam(): void {
    this.close();
    this.onJam();
  }
}
