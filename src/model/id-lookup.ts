/** Indexing a list costs about as much as searching it this many times. */
const SEARCHES_BEFORE_INDEXING = 16;

/**
 * Says what is in a list of ids, such as all that a hacker knows, for as long as the list stays as it is.
 * A forecast asks once or twice, and a view asks about every node, so it is indexed only once that pays.
 */
export class IdLookup {
  #searches = 0;
  #index: Set<string> | undefined;

  constructor(private readonly ids: readonly string[]) {}

  has(id: string): boolean {
    if (++this.#searches <= SEARCHES_BEFORE_INDEXING) return this.ids.includes(id);
    this.#index ??= new Set(this.ids);
    return this.#index.has(id);
  }
}
