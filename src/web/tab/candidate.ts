import { aborted } from './aborted.js';
import { SITE_NAME } from './site-name.js';

const HOST_LOCK = `${SITE_NAME} host`;

/** A page's place in the queue for the Web Lock whose holder is the host. */
export class Candidate {
  /** From asking for the lock until it is lost. */
  #term?: AbortController;

  constructor(
    /** Starts hosting, which goes on until the term is aborted from either side. */
    private readonly host: (term: AbortController) => Promise<void>,
    /** After a failure, the lock passes to the next page, and this one is out of the queue. */
    private readonly onFailure: (thrown: Error) => void,
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener('abort', () => this.#term?.abort());
  }

  /** Does nothing if it holds the lock, or already waits for it. */
  queue(): void {
    if (!this.#term && !this.signal.aborted) void this.#serve(false);
  }

  /** Takes the lock from a host that does not answer. */
  seize(): void {
    void this.#serve(true);
  }

  async #serve(steal: boolean): Promise<void> {
    const term = new AbortController();
    this.#term?.abort();
    this.#term = term;
    const hold = async (): Promise<void> => {
      await this.host(term);
      await aborted(term.signal);
    };
    // A request that is withdrawn and a lock that is stolen both end in an AbortError.
    const failure = await navigator.locks.request(HOST_LOCK, steal ? { steal } : { signal: term.signal }, hold).then(
      () => undefined,
      (thrown: Error) => (term.signal.aborted || thrown.name === 'AbortError' ? undefined : thrown),
    );
    term.abort();
    if (this.#term !== term) return;
    this.#term = undefined;
    if (failure) this.onFailure(failure);
    else this.queue();
  }
}
