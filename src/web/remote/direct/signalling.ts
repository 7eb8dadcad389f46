import { createTopicStrategy, genId, type JoinRoom } from '@trystero-p2p/core';
import { noop } from 'es-toolkit';
import type { Contacts } from '../../../table/protocol.js';
import { SignallingRelay } from './signalling-relay.js';

export type Role = 'host' | 'guest';

export interface SignallingEvents {
  /** While this is false, whatever peers say is ignored. */
  hasRoom(): boolean;
  contactsChanged(): void;
  left(): void;
}

/**
 * How Trystero's peers find each other. Each role listens for announcements on a topic of its own and makes them on the
 * other's, so guests never meet. Trystero's passive peers would do that too, but wait up to a minute for the host.
 */
export class Signalling {
  readonly joinRoom: JoinRoom;
  readonly #relays: readonly SignallingRelay[];
  #announcement?: { readonly topic: string; readonly message: object };

  constructor(
    private readonly role: Role,
    urls: readonly string[],
    events: SignallingEvents,
  ) {
    this.#relays = urls.map((url) => {
      const relay = new SignallingRelay(url, () => {
        this.#announceOn(relay);
        events.contactsChanged();
      });
      return relay;
    });
    this.joinRoom = createTopicStrategy<SignallingRelay>({
      init: () => [...this.#relays],
      subscribeTopic(relay, topic, onMessage, { kind }) {
        relay.listen(kind === 'root' ? `${topic}-${role}` : topic, async (message) => {
          // Anybody in the room can send what is no signal at all.
          if (events.hasRoom()) await Promise.resolve(onMessage(topic, message)).catch(noop);
        });
        return events.left;
      },
      publishTopic: async (relay, topic, message, { kind }) => {
        if (kind !== 'announce') return relay.publish(topic, String(message));
        this.#announcement = { topic, message: JSON.parse(String(message)) };
        return this.#announceOn(relay);
      },
    });
  }

  get contacts(): Contacts {
    return Object.fromEntries(this.#relays.map(({ url, contact }) => [url, contact]));
  }

  /** Trystero does this by itself only once a minute. */
  announce(): void {
    for (const relay of this.#relays) void this.#announceOn(relay);
  }

  close(): void {
    for (const relay of this.#relays) relay.close();
  }

  async #announceOn(relay: SignallingRelay): Promise<void> {
    if (!this.#announcement) return;
    const { topic, message } = this.#announcement;
    // A relay refuses an event that is the same as an earlier one.
    const content = JSON.stringify({ ...message, nonce: genId(8) });
    await relay.publish(`${topic}-${this.role === 'host' ? 'guest' : 'host'}`, content);
  }
}
