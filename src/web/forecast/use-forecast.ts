import { delay } from 'es-toolkit';
import { useEffect, useState } from 'react';
import { forecastInParallel } from '../../forecast/parallel.js';
import type { Forecast, Position } from '../../forecast/tally.js';
import { workers } from './workers.js';

export interface Forecasting {
  /** As far as it has got. */
  readonly forecast?: Forecast;
  readonly busy: boolean;
  readonly failure?: string;
}

/** Always the same dice, so that a figure moves only when the scenario does. */
const SEED = 'forecast';

/**
 * Plays `runs` runs, starting over `waitMs` after the position last changed. With no runs, it stops and keeps what it has.
 */
export function useForecast(position: Position, runs: number, waitMs = 0): Forecasting {
  const [now, setNow] = useState<Forecasting>({ busy: true });
  useEffect(() => {
    setNow(({ forecast }) => ({ forecast, busy: runs > 0 }));
    if (runs === 0) return undefined;
    const cancel = new AbortController();
    const { signal } = cancel;
    delay(waitMs, { signal })
      .then(() =>
        forecastInParallel({ ...position, runs, seed: SEED }, workers(), {
          signal,
          onProgress: (forecast) => setNow({ forecast, busy: true }),
        }),
      )
      .then(
        (forecast) => setNow({ forecast, busy: false }),
        ({ message }: Error) => signal.aborted || setNow({ failure: message, busy: false }),
      );
    return () => cancel.abort();
  }, [position, runs, waitMs]);
  return now;
}
