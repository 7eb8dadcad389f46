import { useState } from 'react';

/** The place of the first line that the latest news brought, in a log of this length. Joining and undoing bring none. */
export function useArrivedFrom(length: number | undefined): number | undefined {
  const [last, setLast] = useState<{ readonly length?: number; readonly arrivedFrom?: number }>({ length });
  if (length === last.length) return last.arrivedFrom;
  const arrivedFrom = (length ?? 0) > (last.length ?? Infinity) ? last.length : undefined;
  setLast({ length, arrivedFrom });
  return arrivedFrom;
}
