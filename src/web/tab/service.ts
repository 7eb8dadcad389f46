import type { Pipe } from '../../remote/pipe.js';
import type { Reach } from '../../table/protocol.js';

/** What a service is given, in the one tab that hosts. */
export interface TabHost {
  /** Serves a guest from outside this browser, who can take any seat but the GM's. */
  accept(pipe: Pipe<string>): void;
  readonly settings: Settings;
  /** Tells the GM's pages and the shared screens, at every table. */
  setReach(reach: Reach): void;
  /** Aborts when this tab is no longer the host, which can happen while its page stays open. */
  readonly signal: AbortSignal;
}

/** Small values that are stored with the tables. Whatever can be cloned fits, a `CryptoKeyPair` included. */
export interface Settings {
  get<Value>(name: string): Promise<Value | undefined>;
  set(name: string, value: unknown): Promise<void>;
}

/**
 * Starts when a tab becomes the host, and has to stop on `host.signal`. Any tab can make its calls, which are the
 * async functions of a plain object, and take and give only what can be cloned. Only an `InputError`'s message
 * reaches the caller.
 */
export type Service<Calls> = (host: TabHost) => Promise<Calls>;
