import { delay, noop } from 'es-toolkit';
import { RemoteFailure } from '../../../remote/failures.js';
import type { Bytes, Pipe } from '../../../remote/pipe.js';
import { dialRelay } from '../../../remote/relay-guest.js';
import { RelayError } from '../../../remote/relay-trouble.js';
import { sealAsGuest } from '../../../remote/seal.js';
import type { DirectRoom } from '../direct/direct-room.js';
import type { Route } from '../route.js';
import { diagnose, type Findings } from './diagnosis.js';

/** After this the person is told what is wrong. A direct connection that is under way goes on, for the next search. */
const PATIENCE_MS = 8000;

/** A direct connection is quicker, and costs whoever runs the relay nothing. */
const HEAD_START_MS = 2500;
const RELAY_PAUSE_MS = 2000;
const LOOK_MS = 250;

/** One search for the host, by every way that a route offers. Whoever first proves to own the key is taken. */
export class Search {
  readonly #findings: Findings = {};
  readonly #ending = new AbortController();
  /** Those whose handshake is under way. */
  readonly #carriers = new Set<Pipe<Bytes>>();
  #onFound: (pipe: Pipe<string>) => void = noop;

  constructor(
    private readonly route: Route,
    /** Absent if the route has no direct way. */
    private readonly room?: Promise<DirectRoom | undefined>,
  ) {}

  /** Rejects with words for the person. */
  async run(signal: AbortSignal): Promise<Pipe<string>> {
    const found = new Promise<Pipe<string>>((resolve) => {
      this.#onFound = resolve;
    });
    const [relay] = this.route.servers.relay;
    const tries = [this.room && this.#tryDirectly(this.room), relay && this.#tryRelay(relay)];
    const outOfTime = delay(PATIENCE_MS, { signal }).catch(noop);
    const pipe = await Promise.race([found, outOfTime, Promise.all(tries).then(noop)]);
    this.#ending.abort();
    for (const carrier of this.#carriers) carrier.close();
    if (!pipe) throw new Error(diagnose(this.#findings, navigator.onLine));
    return pipe;
  }

  async #tryDirectly(opening: Promise<DirectRoom | undefined>): Promise<void> {
    const { signal } = this.#ending;
    this.#findings.direct = 'no-signalling';
    const room = await opening;
    if (!room) {
      this.#findings.direct = 'unavailable';
      return;
    }
    room.watch((peer) => void this.#greet(peer.open()), signal);
    room.announce();
    // An attempt at a path may be given up before the search is, so one that was once seen still counts.
    while (!signal.aborted) {
      if (room.isSeekingPath) this.#findings.direct = 'no-path';
      else if (this.#findings.direct !== 'no-path')
        this.#findings.direct = room.isSignalling ? 'nobody' : 'no-signalling';
      await delay(LOOK_MS, { signal }).catch(noop);
    }
  }

  /** With no other way to wait for, one try is enough: the line tries again by itself. */
  async #tryRelay(url: string): Promise<void> {
    const { signal } = this.#ending;
    if (this.room) await delay(HEAD_START_MS, { signal }).catch(noop);
    // It stands if the relay neither answers nor refuses.
    this.#findings.relay = new RelayError('unreachable');
    while (!signal.aborted) {
      try {
        const carrier = await dialRelay(url, this.route.key, signal);
        this.#findings.relay = undefined;
        await this.#greet(carrier);
      } catch (thrown) {
        if (!signal.aborted) this.#findings.relay = thrown as Error;
      }
      if (!this.room) return;
      await delay(RELAY_PAUSE_MS, { signal }).catch(noop);
    }
  }

  async #greet(carrier: Pipe<Bytes>): Promise<void> {
    this.#carriers.add(carrier);
    try {
      const pipe = await sealAsGuest(carrier, this.route.key);
      if (this.#ending.signal.aborted) return pipe.close();
      this.#ending.abort();
      this.#onFound(pipe);
    } catch (thrown) {
      if (thrown instanceof RemoteFailure && thrown.kind !== 'quiet') this.#findings.refusal = thrown;
    } finally {
      this.#carriers.delete(carrier);
    }
  }
}
