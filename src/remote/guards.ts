import { LIMITS } from '../model/limits.js';
import { CONNECTION_LIMITS, type ConnectionLimits, WaitingRoom } from '../table/connection-limits.js';
import { WrongSecrets } from '../table/wrong-secrets.js';
import type { PipePage } from './pipe-page.js';
import { PING_MS } from './wire.js';

/** A page in a hidden tab may ping only once a minute. */
export const GONE_AFTER_MS = 180_000;

/** Where places are short, a page loses its own after this long. If it is still there, it comes back by itself. */
const SILENT_AFTER_MS = 3 * PING_MS;

interface Presence {
  readonly line: string;
  readonly heardAt: number;
  readonly timer: ReturnType<typeof setTimeout>;
}

/** What all of one host's pipes share. It closes those that never take a seat, and those whose page has vanished. */
export class Guards {
  readonly wrongSecrets = new WrongSecrets();
  readonly #waiting: WaitingRoom<PipePage>;
  readonly #seated = new Map<PipePage, Presence>();

  constructor(readonly limits: ConnectionLimits = CONNECTION_LIMITS) {
    this.#waiting = new WaitingRoom(limits, (page) => page.close());
  }

  enter(page: PipePage): void {
    this.#waiting.enter(page);
  }

  /** Before a join. A phone that loses its signal closes nothing, and what it left behind must not keep it out. */
  async makeRoomFor(page: PipePage, line: string): Promise<void> {
    const isCrowded = this.#seated.size >= LIMITS.connections;
    const isGone = (presence: Presence): boolean =>
      presence.line === line || (isCrowded && performance.now() - presence.heardAt > SILENT_AFTER_MS);
    const gone = [...this.#seated].filter(([other, presence]) => other !== page && isGone(presence));
    await Promise.all(gone.map(([other]) => other.close()));
  }

  seat(page: PipePage, line: string): void {
    this.#waiting.leave(page);
    this.#watch(page, line);
  }

  hear(page: PipePage): void {
    const presence = this.#seated.get(page);
    if (presence) this.#watch(page, presence.line);
  }

  leave(page: PipePage): void {
    this.#waiting.leave(page);
    clearTimeout(this.#seated.get(page)?.timer);
    this.#seated.delete(page);
  }

  #watch(page: PipePage, line: string): void {
    clearTimeout(this.#seated.get(page)?.timer);
    const timer = setTimeout(() => page.close(), GONE_AFTER_MS);
    this.#seated.set(page, { line, heardAt: performance.now(), timer });
  }
}
