import type { ClientEvents, ServerEvents } from './protocol.js';

/** A page's connection to its table, whatever carries it. It comes back by itself until it is closed. */
export interface Line {
  /**
   * The reply is a callback, so that it is taken in before any update that follows it. It gets nothing if the table
   * does not answer in time, or the connection is lost first.
   */
  ask<Name extends keyof ClientEvents>(
    name: Name,
    message: Parameters<ClientEvents[Name]>[0],
    onReply: (reply: ReplyTo<Name> | undefined) => void,
  ): void;
  close(): void;
}

export type ReplyTo<Name extends keyof ClientEvents> = Parameters<Parameters<ClientEvents[Name]>[1]>[0];

/** After `closed`, the line does not come back. */
export interface LineEvents extends ServerEvents {
  /** Each time that a connection is made. The page then has to join. `notice` is something for the person to know. */
  connected(notice?: string): void;
  /** Each time that one is lost, or cannot be made. `why` says the cause and what to try, where the line knows. */
  disconnected(why?: string): void;
}
