import { type Bytes, Inbox, type Pipe } from './pipe.js';
import { type Hello, helloFrame, RELAY_VERSION } from './relay-frames.js';
import { causeOf, RelayError, type RelayTrouble } from './relay-trouble.js';
import { MOST_UNSENT } from './wire.js';

const PATIENCE_MS = 10_000;

/** A client's connection to a relay. */
export class RelaySocket implements Pipe<Bytes> {
  readonly #socket: WebSocket;
  readonly #inbox = new Inbox<Bytes>();
  #trouble: RelayTrouble = 'unreachable';

  /** Resolves once the relay has let the client in, and otherwise rejects with a `RelayError` or the signal's reason. */
  static async enter(
    url: string,
    answer: (challenge: Bytes) => Promise<Hello>,
    signal: AbortSignal,
  ): Promise<RelaySocket> {
    signal.throwIfAborted();
    const socket = new RelaySocket(url);
    const giveUp = (): void => socket.close();
    const timer = setTimeout(giveUp, PATIENCE_MS);
    signal.addEventListener('abort', giveUp);
    try {
      const greeting = await socket.#expect();
      if (greeting[0] !== RELAY_VERSION) throw new RelayError('otherVersion');
      socket.send(helloFrame(await answer(greeting.subarray(1))));
      await socket.#expect();
      if (!socket.#inbox.isClosed) socket.#trouble = 'lost';
      return socket;
    } catch (thrown) {
      socket.close();
      throw signal.aborted ? signal.reason : thrown;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', giveUp);
    }
  }

  private constructor(url: string) {
    if (isMixedContent(url)) this.#trouble = 'insecure';
    this.#socket = openSocket(url);
    this.#socket.binaryType = 'arraybuffer';
    this.#socket.addEventListener('message', ({ data }) => {
      if (typeof data === 'string') this.#end('notRelay');
      else this.#inbox.put(new Uint8Array(data));
    });
    this.#socket.addEventListener('close', ({ code }) => this.#end(causeOf(code)));
    // An error says nothing, and a close follows it.
    this.#socket.addEventListener('error', () => {});
  }

  /** Why the connection ended, once it has. */
  get error(): RelayError {
    return new RelayError(this.#trouble);
  }

  send(frame: Bytes): void {
    if (this.#socket.bufferedAmount + frame.length > MOST_UNSENT) this.#end('tooSlow');
    if (!this.#inbox.isClosed) this.#socket.send(frame);
  }

  receive(): Promise<Bytes | undefined> {
    return this.#inbox.take();
  }

  /** The reader is told at once, since a dead socket can take minutes to close. */
  close(): void {
    this.#inbox.close();
    this.#socket.close();
  }

  #end(trouble = this.#trouble): void {
    if (this.#inbox.isClosed) return;
    this.#trouble = trouble;
    this.close();
  }

  async #expect(): Promise<Bytes> {
    const frame = await this.receive();
    if (!frame) throw this.error;
    return frame;
  }
}

function openSocket(url: string): WebSocket {
  // A browser would take anything else as a path on the page's own site.
  if (!/^wss?:\/\//i.test(url)) throw new RelayError('badAddress');
  try {
    return new WebSocket(url);
  } catch {
    throw new RelayError(isMixedContent(url) ? 'insecure' : 'badAddress');
  }
}

/** Browsers let a secure page open a plain socket only to the same computer. */
function isMixedContent(url: string): boolean {
  const { location } = globalThis as { location?: { protocol: string } };
  return location?.protocol === 'https:' && /^ws:\/\/(?!(localhost|127\.0\.0\.1|\[::1\])([:/]|$))/i.test(url);
}
