import { clamp } from 'es-toolkit';
import { sharedLength } from '../../run/history.js';
import type { Run } from '../../run/run.js';
import { publicMessage } from '../failures.js';
import type { FeedStatus } from '../gm-api.js';
import { backlogOf, nextMessage, type Progress, rewound } from './progress.js';
import type { Outcome } from './request.js';
import { isBefore } from './story.js';
import type { Webhook } from './webhook.js';

export interface StoredFeed {
  readonly webhook: Webhook;
  readonly progress: Progress;
  /** Why Discord will take nothing more. */
  readonly refusal?: string;
}

/** A feed's way out. */
export interface Outlet {
  /** Calls `attempt` once the webhook may be used again. */
  inTurn(attempt: () => Promise<Outcome | undefined>): Promise<Outcome | undefined>;
  post(content: string, signal: AbortSignal): Promise<Outcome>;
  save(feed: StoredFeed): Promise<void>;
  /** Resolves early once the signal is aborted. */
  sleep(ms: number, signal: AbortSignal): Promise<void>;
}

/** Lines wait this long, so that a quick undo is never seen. */
export const HOLD_MS = 5000;

/** They wait again if the table has played on meanwhile, so that a busy moment makes one message. */
const MOST_HOLDS = 2;

const FIRST_RETRY_MS = 4000;
const LONGEST_RETRY_MS = 300_000;

/** One table's story, on its way to one webhook. The table only tells it of each change, and waits for nothing. */
export class Feed {
  readonly #stop = new AbortController();
  #stored: StoredFeed;
  /** Only while there is work, so that an idle table can leave memory. */
  #run?: Run;
  /** How many of the history's entries are through their hold, or in it. */
  #held = 0;
  #status: FeedStatus = { state: 'on' };

  constructor(
    stored: StoredFeed,
    private readonly outlet: Outlet,
  ) {
    this.#stored = stored;
  }

  get stored(): StoredFeed {
    return this.#stored;
  }

  get status(): FeedStatus {
    const { refusal } = this.#stored;
    return refusal ? { state: 'refused', trouble: refusal } : this.#status;
  }

  /** Posts what the run has told so far, with no hold. */
  start(run: Run): void {
    // The host may have stopped between storing an undo and storing what that did to the feed.
    this.hear(run, run, 0);
  }

  /** With each change to the table, once it is stored. */
  hear(before: Run, run: Run, holds = MOST_HOLDS): void {
    const progress = rewound(this.#stored.progress, before, run);
    if (progress !== this.#stored.progress) void this.#keep({ progress });
    this.#held = Math.min(this.#held, sharedLength(before.history, run.history));
    const isIdle = !this.#run;
    this.#run = run;
    if (isIdle) void this.#work(holds);
  }

  /** A request that is under way is cut off. */
  stop(): void {
    this.#stop.abort();
  }

  get #isOn(): boolean {
    return !this.#stop.signal.aborted && !this.#stored.refusal;
  }

  async #work(firstHolds: number): Promise<void> {
    try {
      let holds = firstHolds;
      let heard: Run | undefined;
      while (this.#isOn && this.#run && this.#run !== heard) {
        heard = this.#run;
        this.#held = heard.history.length;
        if (holds > 0) await this.outlet.sleep(HOLD_MS, this.#stop.signal);
        if (--holds > 0 && this.#run !== heard) continue;
        await this.#postHeld();
        holds = MOST_HOLDS;
      }
    } catch (thrown) {
      this.#status = { ...this.#status, trouble: publicMessage(thrown) };
    } finally {
      this.#run = undefined;
    }
  }

  async #postHeld(): Promise<void> {
    let retryMs = 0;
    while (this.#isOn) {
      const outcome = await this.outlet.inTurn(() => this.#attempt());
      if (!outcome) return;
      const isFine = outcome.fate === 'posted' || outcome.fate === 'refused';
      retryMs = isFine ? 0 : clamp(2 * retryMs, FIRST_RETRY_MS, LONGEST_RETRY_MS);
      if (retryMs > 0) await this.outlet.sleep(retryMs, this.#stop.signal);
    }
  }

  /** A message is stored as posted before it is sent, so a crash can lose one but never repeat one. */
  async #attempt(): Promise<Outcome | undefined> {
    if (!this.#isOn || !this.#run) return undefined;
    const [backlog, before] = backlogOf(this.#run, this.#stored.progress);
    const message = nextMessage(
      backlog.filter(({ entry }) => entry < this.#held),
      before,
    );
    if (!message) return undefined;

    const isSaved = await this.#keep({ progress: message.progress });
    const outcome: Outcome =
      isSaved && this.#isOn
        ? await this.outlet.post(message.content, this.#stop.signal)
        : { fate: 'unsent', trouble: this.#status.trouble };
    const { fate, trouble } = outcome;
    this.#status = { state: 'on', trouble, postedAt: fate === 'posted' ? Date.now() : this.#status.postedAt };
    if (fate === 'unsent' || fate === 'refused') {
      // An undo may have gone back even further meanwhile.
      const now = this.#stored.progress;
      const progress = isBefore(now.next, before.next) ? now : before;
      await this.#keep({ progress, refusal: fate === 'refused' ? trouble : undefined });
    }
    return outcome;
  }

  /** Gives whether the change was stored. It holds in memory either way. */
  async #keep(change: Partial<StoredFeed>): Promise<boolean> {
    this.#stored = { ...this.#stored, ...change };
    try {
      await this.outlet.save(this.#stored);
      return true;
    } catch (thrown) {
      this.#status = { ...this.#status, trouble: publicMessage(thrown) };
      return false;
    }
  }
}
