import { type Loaded, useLoaded } from '../ui/use-loaded.js';

/** Fetches a part of the manual as a component appears. */
export function useFetched<Value>(load: () => Promise<Value>): Loaded<Value> {
  return useLoaded(() =>
    load().catch(() => {
      throw new Error('This part of the manual did not arrive. Check the connection, or reload the page.');
    }),
  );
}
