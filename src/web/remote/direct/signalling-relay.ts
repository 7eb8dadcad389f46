import { attempt } from 'es-toolkit';
import { createEvent, subscribe } from 'trystero';
import type { Contact } from '../../../table/protocol.js';

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 15_000;
const REFUSED_PAUSE_MS = 60_000;
const PATIENCE_MS = 10_000;

/** A relay goes by the sender's clock, so without this a phone that is a minute fast would hear nothing. */
const CLOCK_SKEW_SECONDS = 300;

/**
 * A connection to one Nostr relay, which comes back by itself until it is closed. Trystero's own cannot be closed, and
 * does not say whether it is up.
 */
export class SignallingRelay {
  contact: Contact = 'trying';
  readonly #listeners = new Map<string, (content: string) => void>();
  /** The topics whose stored events have all come. Those are from pages that may be long gone. */
  readonly #live = new Set<string>();
  #socket?: WebSocket;
  #timer?: ReturnType<typeof setTimeout>;
  #pauseMs = FIRST_PAUSE_MS;

  constructor(
    readonly url: string,
    private readonly onContact: () => void,
  ) {
    this.#connect();
  }

  listen(topic: string, listener: (content: string) => void): void {
    this.#listeners.set(topic, listener);
    this.#subscribe(topic);
  }

  /** Does nothing while the relay is out of reach. */
  async publish(topic: string, content: string): Promise<void> {
    if (this.contact === 'reached') this.#send(await createEvent(topic, content));
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#socket?.close();
    this.#socket = undefined;
    this.#live.clear();
  }

  #connect(): void {
    this.#timer = setTimeout(() => this.#retry(), PATIENCE_MS);
    // A browser throws for an address that it forbids.
    const [, socket] = attempt(() => new WebSocket(this.url));
    if (!socket) return;
    this.#socket = socket;
    socket.onopen = () => {
      for (const topic of this.#listeners.keys()) this.#subscribe(topic);
    };
    socket.onmessage = ({ data }) => this.#read(attempt(() => JSON.parse(data))[1]);
    socket.onclose = () => socket === this.#socket && this.#retry();
  }

  #retry(pauseMs = this.#pauseMs): void {
    this.close();
    this.#timer = setTimeout(() => this.#connect(), pauseMs);
    this.#pauseMs = Math.min(2 * this.#pauseMs, LONGEST_PAUSE_MS);
    this.#report('failed');
  }

  #subscribe(topic: string): void {
    this.#live.delete(topic);
    const [request, name, filter] = JSON.parse(subscribe(topic, topic));
    this.#send(JSON.stringify([request, name, { ...filter, since: filter.since - CLOCK_SKEW_SECONDS }]));
  }

  #send(message: string): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(message);
  }

  #read(message: unknown): void {
    if (!Array.isArray(message)) return;
    const [type, topic, body, reason] = message;
    const isRefused = type === 'OK' && body === false && !String(reason).startsWith('duplicate:');
    if (type === 'CLOSED' || isRefused) this.#retry(REFUSED_PAUSE_MS);
    else if (type === 'EOSE' && this.#listeners.has(topic)) this.#goLive(topic);
    else if (type === 'EVENT' && this.#live.has(topic) && typeof body?.content === 'string')
      this.#listeners.get(topic)?.(body.content);
  }

  #goLive(topic: string): void {
    this.#live.add(topic);
    if (this.#live.size < this.#listeners.size) return;
    clearTimeout(this.#timer);
    this.#pauseMs = FIRST_PAUSE_MS;
    this.#report('reached');
  }

  #report(contact: Contact): void {
    if (contact === this.contact) return;
    this.contact = contact;
    this.onContact();
  }
}
