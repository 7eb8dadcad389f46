import type { Remote } from 'comlink';
import { delay } from 'es-toolkit';
import { connectWorker, type WorkerCall } from '../ui/connect-worker.js';
import type { Jobs, Reply } from './worker.js';

/** Starting a worker costs more than most jobs, so an outdated job gets this long to end by itself. */
const GRACE_MS = 400;

/** Runs the rules in a worker, so that a large pool never freezes the page. Only the newest job is answered. */
export class BackgroundCalculator {
  #worker?: { readonly thread: Worker; readonly call: WorkerCall<Jobs> };
  #running?: Promise<unknown>;
  #newest?: unknown;

  async ask<Value>(
    job: (jobs: Remote<Jobs>) => Promise<Reply<Value>>,
    onReply: (reply: Reply<Value>) => void,
  ): Promise<void> {
    this.#newest = job;
    if (this.#running) await Promise.race([this.#running, delay(GRACE_MS)]);
    if (this.#newest !== job) return;
    if (this.#running) this.#stop();
    const running = this.#call(job);
    this.#running = running;
    const reply = await running;
    if (this.#running === running) this.#running = undefined;
    if (this.#newest === job) onReply(reply);
  }

  close(): void {
    this.#newest = undefined;
    this.#stop();
  }

  #call<Value>(job: (jobs: Remote<Jobs>) => Promise<Reply<Value>>): Promise<Reply<Value>> {
    if (!this.#worker) {
      const thread = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      this.#worker = { thread, call: connectWorker(thread, 'The calculator has stopped.') };
    }
    return this.#worker.call(job).catch(({ message }: Error) => {
      this.#stop();
      return { problems: [message] };
    });
  }

  #stop(): void {
    this.#worker?.thread.terminate();
    this.#worker = undefined;
    this.#running = undefined;
  }
}
