import {
  addTally,
  type Batch,
  emptyTally,
  type Forecast,
  forecastOf,
  type Job,
  requireObjectives,
  type Tally,
} from './tally.js';

/** Plays a batch somewhere else, such as on a worker thread. */
export type BatchWorker = (batch: Batch) => Promise<Tally>;

export interface ProgressOptions {
  /** Hears how things stand after each batch. */
  readonly onProgress?: (soFar: Forecast) => void;
  readonly signal?: AbortSignal;
}

interface SharingOptions extends ProgressOptions {
  /** The fewest batches for each worker. Every batch carries the whole scenario. */
  readonly batchesEach?: number;
}

/** Small enough that cancelling takes a moment, and large enough that sending it costs little. */
const MOST_BATCH_RUNS = 250;
/** So that a short forecast still keeps every worker busy, and shows its progress. */
const BATCHES_EACH = 4;

/** Shares a forecast's runs out among the workers, each taking the next batch when it is free. */
export async function forecastInParallel(
  job: Job,
  workers: readonly BatchWorker[],
  progress?: ProgressOptions,
): Promise<Forecast> {
  return forecastOf(job, await tallyInParallel(job, workers, progress));
}

export async function tallyInParallel(
  job: Job,
  workers: readonly BatchWorker[],
  { onProgress, signal, batchesEach = BATCHES_EACH }: SharingOptions = {},
): Promise<Tally> {
  requireObjectives(job.scenario);
  const total = emptyTally();
  const size = Math.min(MOST_BATCH_RUNS, Math.ceil(job.runs / workers.length / batchesEach));
  let next = 0;
  const keepBusy = async (worker: BatchWorker): Promise<void> => {
    while (next < job.runs) {
      signal?.throwIfAborted();
      const first = next;
      next = Math.min(job.runs, first + size);
      addTally(total, await worker({ ...job, first, runs: next - first }));
      signal?.throwIfAborted();
      onProgress?.(forecastOf(job, total));
    }
  };
  // Each has a second batch in hand, so that it plays on while this thread is busy, such as with drawing progress.
  await Promise.all([...workers, ...workers].map(keepBusy));
  return total;
}
