/** One end of a connection that delivers whole messages, in order, until either end closes it. */
export interface Pipe<Message> {
  /** Does nothing once the pipe is closed. */
  send(message: Message): void;
  /** The next message, or nothing once the pipe is closed and every message is read. For one reader. */
  receive(): Promise<Message | undefined>;
  /** What has been sent is still delivered. */
  close(): void;
  /** Where messages come in parts, how many have come that were not a last one. It tells a slow sender from a dead one. */
  readonly progress?: number;
}

export type Bytes = Uint8Array<ArrayBuffer>;

/** The receiving half of a pipe: messages wait here until they are read. */
export class Inbox<Message> {
  readonly #waiting: Message[] = [];
  #reader?: (message: Message | undefined) => void;
  #isClosed = false;

  /** A sender that gets `limit` messages ahead of the reader is cut off, so that it cannot fill the memory. */
  constructor(private readonly limit = Number.POSITIVE_INFINITY) {}

  get isClosed(): boolean {
    return this.#isClosed;
  }

  put(message: Message): void {
    if (this.#waiting.length >= this.limit) this.close();
    if (this.#isClosed) return;
    if (this.#reader) this.#hand(message);
    else this.#waiting.push(message);
  }

  take(): Promise<Message | undefined> {
    if (this.#waiting.length > 0 || this.#isClosed) return Promise.resolve(this.#waiting.shift());
    return new Promise((resolve) => {
      this.#reader = resolve;
    });
  }

  close(): void {
    this.#isClosed = true;
    this.#hand(undefined);
  }

  #hand(message: Message | undefined): void {
    this.#reader?.(message);
    this.#reader = undefined;
  }
}

/** Both ends of a pipe within one page. */
export function pipePair<Message>(): [Pipe<Message>, Pipe<Message>] {
  const [left, right] = [new Inbox<Message>(), new Inbox<Message>()];
  const end = (own: Inbox<Message>, other: Inbox<Message>): Pipe<Message> => ({
    send: (message) => other.put(message),
    receive: () => own.take(),
    close() {
      own.close();
      other.close();
    },
  });
  return [end(left, right), end(right, left)];
}
