import { delay, throttle } from 'es-toolkit';
import { useEffect, useState } from 'react';
import { forecastInParallel } from '../../forecast/parallel.js';
import type { Forecast, Player, Position } from '../../forecast/tally.js';
import { fewerWorkers, workers } from './workers.js';

export interface Forecasting {
  /** As far as it has got. */
  readonly forecast?: Forecast;
  readonly busy: boolean;
  readonly failure?: string;
}

/** Always the same dice, so that a figure moves only when the scenario does. */
const SEED = 'forecast';

/** Enough to be within about two points. */
export const QUICK_RUNS = 2000;

/** Drawing the charts after every batch would take the processor from the workers. */
const PROGRESS_MS = 250;

/**
 * Plays `runs` runs, starting over `waitMs` after the position last changed. With no runs, it stops and keeps what it has.
 */
export function useForecast(position: Position, runs: number, waitMs = 0, player?: Player): Forecasting {
  const [now, setNow] = useState<Forecasting>({ busy: true });
  useEffect(() => {
    setNow(({ forecast }) => ({ forecast, busy: runs > 0 }));
    if (runs === 0) return undefined;
    const cancel = new AbortController();
    const { signal } = cancel;
    const onProgress = throttle((forecast: Forecast) => setNow({ forecast, busy: true }), PROGRESS_MS, { signal });
    delay(waitMs, { signal })
      .then(() =>
        forecastInParallel({ ...position, runs, seed: SEED, player }, runs > QUICK_RUNS ? workers() : fewerWorkers(), {
          signal,
          onProgress,
        }),
      )
      .finally(onProgress.cancel)
      .then(
        (forecast) => setNow({ forecast, busy: false }),
        ({ message }: Error) => signal.aborted || setNow({ failure: message, busy: false }),
      );
    return () => cancel.abort();
  }, [position, runs, waitMs, player]);
  return now;
}
