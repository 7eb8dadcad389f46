import type { Jobs, Reply } from './worker.js';

/** Starting a worker costs more than most jobs, so an outdated job gets this long to end by itself. */
const GRACE_MS = 400;

const BROKEN = 'The calculator has stopped. Check that Paydata is still running, and reload this page.';

interface Order {
  readonly message: readonly unknown[];
  readonly settle: (reply: Reply<never>) => void;
}

/** Runs the rules in a worker, so that a large pool never freezes the page. Only the newest job is answered. */
export class Reckoner {
  #worker?: Worker;
  #running?: Order;
  #waiting?: Order;
  #grace?: ReturnType<typeof setTimeout>;

  ask<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>): Promise<Reply<ReturnType<Jobs[Job]>>> {
    return new Promise((settle) => {
      this.#waiting = { message: [job, ...args], settle };
      if (this.#running) this.#grace ??= setTimeout(() => this.#restart(), GRACE_MS);
      else this.#next();
    });
  }

  close(): void {
    this.#waiting = undefined;
    this.#restart();
  }

  #restart(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#next();
  }

  #next(): void {
    clearTimeout(this.#grace);
    [this.#running, this.#waiting, this.#grace] = [this.#waiting, undefined, undefined];
    if (!this.#running) return;
    this.#worker ??= this.#start();
    this.#worker.postMessage(this.#running.message);
  }

  #start(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Reply<never>>) => {
      if (worker !== this.#worker) return;
      if (!this.#waiting) this.#running?.settle(data);
      this.#next();
    };
    worker.onerror = () => {
      if (worker !== this.#worker) return;
      if (!this.#waiting) this.#running?.settle({ problems: [BROKEN] });
      this.#restart();
    };
    return worker;
  }
}
