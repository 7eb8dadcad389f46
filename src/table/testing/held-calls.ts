import { vi } from 'vitest';

/** Lets everything run that is not waiting for something outside. */
export const idle = () => new Promise((resolve) => setImmediate(resolve));

/** Makes the next call of a store's method wait until the test lets it through, or fails it. */
export function holdNext(store, method) {
  const real = store[method];
  const gate = {};
  const opened = new Promise((release, fail) => Object.assign(gate, { release, fail }));
  const reached = new Promise((resolve) => {
    const spy = vi.spyOn(store, method).mockImplementation(async function (...values) {
      spy.mockRestore();
      resolve();
      await opened;
      return real.apply(this, values);
    });
  });
  return { ...gate, reached };
}
