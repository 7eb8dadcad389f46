import { isEqual } from 'es-toolkit';
import { useCallback, useLayoutEffect, useMemo, useRef } from 'react';

// For components that redraw whatever is not the very object that they were given last time.

/** Always the same function, which calls the latest handler. */
export function useStableHandler<Args extends unknown[], Result>(
  handler: (...args: Args) => Result,
): (...args: Args) => Result {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useCallback((...args) => latest.current(...args), []);
}

/** An equal list, which reuses the last one's items where they have not changed, and is the last one if none has. */
export function useStableItems<Item>(items: Item[]): Item[] {
  const last = useRef(items);
  const stable = useMemo(() => {
    const before = last.current;
    if (isEqual(before, items)) return before;
    return items.map((item, index) => (isEqual(before[index], item) ? (before[index] as Item) : item));
  }, [items]);
  useLayoutEffect(() => {
    last.current = stable;
  });
  return stable;
}
