/** One queue a key. Work under one key is done in the order given, and never waits for work under another. */
export class Queues<Key> {
  /** The end of each queue. An empty one is forgotten, so that keys cannot pile up. */
  readonly #ends = new Map<Key, Promise<void>>();

  /** How many keys have work. */
  get size(): number {
    return this.#ends.size;
  }

  /** Work that waits for later work under its own key would wait forever. */
  run<Result>(key: Key, work: () => Result | Promise<Result>): Promise<Result> {
    const result = (this.#ends.get(key) ?? Promise.resolve()).then(work);
    const forget = (): void => {
      if (this.#ends.get(key) === end) this.#ends.delete(key);
    };
    const end = result.then(forget, forget);
    this.#ends.set(key, end);
    return result;
  }

  /** Resolves once no work is left, counting any that is added meanwhile. */
  async settled(): Promise<void> {
    while (this.size > 0) await Promise.all(this.#ends.values());
  }
}
