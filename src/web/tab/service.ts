import type { Pipe } from '../../remote/pipe.js';
import type { Reach } from '../../table/protocol.js';

/** What a service is given, in the one tab that hosts. */
export interface TabHost {
  /** Serves a guest from outside this browser, who can take any seat but the GM's. */
  accept(pipe: Pipe<string>): void;
  readonly settings: Settings;
  /** Tells the GM's pages and the shared screens, at every table. */
  setReach(reach: Reach): void;
}

/** Small values that are stored with the tables. Whatever can be cloned fits, a `CryptoKeyPair` included. */
export interface Settings {
  get<Value>(name: string): Promise<Value | undefined>;
  set(name: string, value: unknown): Promise<void>;
}

/**
 * Starts when a tab becomes the host, and lasts as long as that tab's page. Any tab can make its calls, which are the
 * async functions of a plain object, and take and give only what can be cloned.
 */
export type Service<Calls> = (host: TabHost) => Promise<Calls>;
