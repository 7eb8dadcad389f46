export interface ConnectionLimits {
  /** How many messages a connection may send at once, and how many a second after that. */
  readonly burst: number;
  readonly perSecond: number;
  /** How long a connection may go without a seat, and how many may do so together. */
  readonly joinMs: number;
  readonly unseated: number;
}

export const CONNECTION_LIMITS: ConnectionLimits = { burst: 60, perSecond: 20, joinMs: 10_000, unseated: 200 };

export const TOO_FAST = 'That was too much at once, so nothing was done. Wait a second.';

/** A token bucket. Each call spends an amount, such as one message, and says whether there was that much to spend. */
export function allowance(
  { burst, perSecond }: Pick<ConnectionLimits, 'burst' | 'perSecond'>,
  now = (): number => performance.now(),
): (amount?: number) => boolean {
  let left = burst;
  let counted = now();
  return (amount = 1) => {
    const time = now();
    left = Math.min(burst, left + ((time - counted) * perSecond) / 1000);
    counted = time;
    if (left < amount) return false;
    left -= amount;
    return true;
  };
}

/** The connections that have not shown a secret yet. One that closes has to be told to leave. */
export class WaitingRoom<Connection> {
  readonly #timers = new Map<Connection, ReturnType<typeof setTimeout>>();

  constructor(
    private readonly limits: Pick<ConnectionLimits, 'joinMs' | 'unseated'>,
    private readonly close: (connection: Connection) => void,
  ) {}

  enter(connection: Connection): void {
    // The oldest makes way, since refusing the newest would let idle connections lock the players out.
    const [oldest] = this.#timers.keys();
    if (oldest && this.#timers.size >= this.limits.unseated) this.#drop(oldest);
    const timer = setTimeout(() => this.#drop(connection), this.limits.joinMs);
    this.#timers.set(connection, timer);
  }

  leave(connection: Connection): void {
    clearTimeout(this.#timers.get(connection));
    this.#timers.delete(connection);
  }

  #drop(connection: Connection): void {
    this.leave(connection);
    this.close(connection);
  }
}
