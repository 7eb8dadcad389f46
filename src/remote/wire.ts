import { type ClientEvents, LONGEST_MESSAGE, type ServerEvents } from '../table/protocol.js';
import { RemoteFailure } from './failures.js';

// What a page and its host say over a pipe, as JSON.

/** Raise it with any change, here, to the seal or to the table's messages, that the release before would misread. */
export const PROTOCOL = 1;

/** In bytes. A host reads this much in order to refuse it with a reason. More ends the connection. */
export const LONGEST_TO_HOST = 4 * LONGEST_MESSAGE;

/** In bytes. A welcome on the largest network is a few megabytes. */
export const LONGEST_TO_GUEST = 32_000_000;

/** In bytes. A connection with more than this waiting to go out is ended, so that it cannot fill the tab's memory. */
export const MOST_UNSENT = 2 * LONGEST_TO_GUEST;

/** How often a page pings. The host only answers, since a hidden tab's timers may fire once a minute. */
export const PING_MS = 2000;

/** The first message each way. Every release has to keep these three keys. */
export interface Hello {
  readonly type: 'hello';
  readonly protocol: number;
  readonly release: string;
}

export type PageMessage =
  /** `line` is random, and the same each time that a page comes back. */
  | (Hello & { readonly line: string })
  | { readonly type: 'ping' }
  | { readonly type: 'ask'; readonly id: number; readonly name: keyof ClientEvents; readonly message: unknown };

export type HostMessage =
  | Hello
  | { readonly type: 'pong' }
  | { readonly type: 'reply'; readonly id: number; readonly reply: unknown }
  | { readonly type: 'event'; readonly name: keyof ServerEvents; readonly message: unknown };

/** For a page, given its host's number. */
export function checkProtocol(protocol: number): void {
  if (protocol !== PROTOCOL) throw new RemoteFailure(protocol > PROTOCOL ? 'old-page' : 'old-host');
}
