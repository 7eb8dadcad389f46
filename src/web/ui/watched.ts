import { useSyncExternalStore } from 'react';

/** A value that changes outside React. */
export class Watched<Value> {
  readonly #listeners = new Set<() => void>();

  constructor(private value: Value) {}

  readonly get = (): Value => this.value;

  set(value: Value): void {
    this.value = value;
    for (const listener of this.#listeners) listener();
  }

  readonly watch = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };
}

export function useWatched<Value>({ watch, get }: Watched<Value>): Value {
  return useSyncExternalStore(watch, get);
}
