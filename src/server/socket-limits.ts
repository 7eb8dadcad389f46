export interface SocketLimits {
  /** How many messages a connection may send at once, and how many a second after that. */
  readonly burst: number;
  readonly perSecond: number;
  /** How long a connection may go without a seat, and how many may do so together. */
  readonly joinMs: number;
  readonly unseated: number;
}

export const SOCKET_LIMITS: SocketLimits = { burst: 60, perSecond: 20, joinMs: 10_000, unseated: 200 };

/** A token bucket. Each call spends one message, and says whether there was one to spend. */
export function allowance(
  { burst, perSecond }: Pick<SocketLimits, 'burst' | 'perSecond'>,
  now = (): number => performance.now(),
): () => boolean {
  let left = burst;
  let counted = now();
  return () => {
    const time = now();
    left = Math.min(burst, left + ((time - counted) * perSecond) / 1000);
    counted = time;
    if (left < 1) return false;
    left--;
    return true;
  };
}

interface Transport {
  close(discard: boolean): void;
  once(event: 'close', listener: () => void): unknown;
}

/** The connections that have not shown a secret yet. */
export class WaitingRoom {
  readonly #timers = new Map<Transport, NodeJS.Timeout>();

  constructor(private readonly limits: SocketLimits) {}

  enter(transport: Transport): void {
    // The oldest makes way, since refusing the newest would let idle connections lock the players out.
    const [oldest] = this.#timers.keys();
    if (oldest && this.#timers.size >= this.limits.unseated) this.#drop(oldest);
    this.#timers.set(transport, setTimeout(() => this.#drop(transport), this.limits.joinMs).unref());
    transport.once('close', () => this.leave(transport));
  }

  leave(transport: Transport): void {
    clearTimeout(this.#timers.get(transport));
    this.#timers.delete(transport);
  }

  #drop(transport: Transport): void {
    this.leave(transport);
    transport.close(true);
  }
}
