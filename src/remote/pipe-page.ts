import type { Host, TableStore } from '../table/host.js';
import type { Reach } from '../table/protocol.js';
import type { Pipe } from './pipe.js';
import type { HostMessage } from './wire.js';

/** A page at the far end of a pipe, as its host knows it. */
export class PipePage {
  /** Whether it has been welcomed. Until then it is told nothing of any table, and may only ask to join. */
  isSeated = false;
  #isClosed = false;

  constructor(
    private readonly pipe: Pipe<string>,
    private readonly onClose: () => Promise<void>,
  ) {}

  get isClosed(): boolean {
    return this.#isClosed;
  }

  send(message: HostMessage): void {
    this.pipe.send(JSON.stringify(message));
  }

  /** The pipe closes at once. The promise is for the page's place, which is freed in its table's turn. */
  async close(): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.pipe.close();
    await this.onClose();
  }
}

export function pipeHost(store: TableStore, reach: () => Reach): Host<PipePage> {
  return {
    store,
    reach,
    send(page, name, ...[message]) {
      if (page.isSeated) page.send({ type: 'event', name, message });
    },
    disconnect: (page) => page.close(),
  };
}
