import { availableParallelism } from 'node:os';
import type { TuningOptions } from '../prep/tuning/tune.js';
import { withProgress } from './progress.js';
import { withWorkers } from './workers.js';

/** The samples are small, so more threads would spend longer starting than playing. */
const MOST_WORKERS = 4;

export function tuningOnWorkers<Result>(work: (options: TuningOptions) => Promise<Result>): Promise<Result> {
  return withProgress('Tuning', (onProgress) =>
    withWorkers(Math.min(MOST_WORKERS, availableParallelism()), (workers) => work({ workers, onProgress })),
  );
}
