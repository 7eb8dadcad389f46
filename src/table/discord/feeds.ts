import { clamp, delay, isEqual, noop } from 'es-toolkit';
import { InputError } from '../../dice/input-error.js';
import type { Run } from '../../run/run.js';
import type { FeedStatus } from '../gm-api.js';
import type { Discord } from '../host.js';
import { Queues } from '../queues.js';
import type { Tables } from '../tables.js';
import { Feed, type StoredFeed } from './feed.js';
import { type Outcome, post } from './request.js';
import { startOfRun } from './story.js';
import { type Webhook, webhookAt } from './webhook.js';

/** A channel takes 30 messages a minute from its webhooks, which no header warns of. */
export const GAP_MS = 2100;

const LONGEST_WAIT_MS = 3_600_000;

/** Every table that posts its story to Discord. */
export class Feeds {
  /** By table. */
  readonly #feeds = new Map<string, Feed>();
  /** By table. */
  readonly #writes = new Queues<string>();
  /** By webhook, since tables that share one share its rate. */
  readonly #requests = new Queues<string>();
  readonly #closing = new AbortController();

  constructor(
    private readonly tables: Tables,
    private readonly discord?: Discord,
  ) {}

  /** For a host that is starting. Each feed goes on from where it was. */
  async resume(): Promise<void> {
    for (const [table, stored] of (await this.discord?.store.all()) ?? []) {
      const feed = this.#add(table, stored);
      // Whoever comes to a table that cannot be opened is told why.
      if (!stored.refusal) this.tables.at(table, (open) => feed.start(open.table.run)).catch(noop);
    }
  }

  status(table: string): FeedStatus {
    return this.#feeds.get(table)?.status ?? { state: 'off' };
  }

  /** A new webhook gets the present run from its start. The one that the table already has goes on where it was. */
  async start(table: string, address: string): Promise<void> {
    const webhook = webhookAt(address);
    const { store } = this.#discord;
    await this.tables.at(table, ({ table: { run } }) =>
      this.#writes.run(table, async () => {
        const old = this.#feeds.get(table)?.stored;
        const isSame = old && isEqual(addressOf(old.webhook), addressOf(webhook));
        if (isSame && !old.refusal) return;
        const stored = { webhook, progress: isSame ? old.progress : { next: startOfRun(run) } };
        await store.write(table, stored);
        this.#add(table, stored).start(run);
      }),
    );
  }

  /** The webhook is forgotten, with whatever had not been posted. */
  stop(table: string): Promise<void> {
    return this.#writes.run(table, async () => {
      await this.discord?.store.delete(table);
      this.drop(table);
    });
  }

  /** For a table that has been deleted, and its stored feed with it. */
  drop(table: string): void {
    this.#feeds.get(table)?.stop();
    this.#feeds.delete(table);
  }

  hear(table: string, before: Run, after: Run): void {
    this.#feeds.get(table)?.hear(before, after);
  }

  /** Cuts off every request and wait. It resolves once the store is no longer needed. */
  async close(): Promise<void> {
    this.#closing.abort();
    for (const feed of this.#feeds.values()) feed.stop();
    await this.#requests.settled();
    await this.#writes.settled();
  }

  get #discord(): Discord {
    if (!this.discord) throw new InputError('This Paydata is not set up to post to Discord.');
    return this.discord;
  }

  #add(table: string, stored: StoredFeed): Feed {
    const { api, store } = this.#discord;
    const feed: Feed = new Feed(stored, {
      inTurn: (attempt) => this.#inTurn(stored.webhook, attempt),
      post: (content, signal) => post(api, stored.webhook, content, signal),
      // A feed that has been stopped or replaced must not write itself back.
      save: (changed) =>
        this.#writes.run(table, () => (this.#feeds.get(table) === feed ? store.write(table, changed) : undefined)),
      sleep: (ms, signal) => this.#sleep(ms, signal),
    });
    this.drop(table);
    this.#feeds.set(table, feed);
    if (this.#closing.signal.aborted) feed.stop();
    return feed;
  }

  /** The pause after a request is part of its turn, so nobody uses the webhook meanwhile. */
  #inTurn({ id }: Webhook, attempt: () => Promise<Outcome | undefined>): Promise<Outcome | undefined> {
    return this.#requests.run(id, async () => {
      const outcome = await attempt();
      if (outcome) await this.#sleep(clamp(outcome.waitMs ?? 0, GAP_MS, LONGEST_WAIT_MS), this.#closing.signal);
      return outcome;
    });
  }

  #sleep(ms: number, signal: AbortSignal): Promise<void> {
    return (this.#discord.delay ?? delay)(ms, { signal }).catch(noop);
  }
}

function addressOf({ id, token, thread }: Webhook): unknown[] {
  return [id, token, thread];
}
