import { Tinypool } from 'tinypool';
import { type BatchWorker, forecastInParallel, type ProgressOptions } from '../forecast/parallel.js';
import type { Forecast, Job, Player } from '../forecast/tally.js';

// The built file, since Node cannot start a worker from TypeScript.
const WORKER = new URL('../../dist/cli/forecast-worker.js', import.meta.url).href;

/** Starting a thread costs about as much as playing this many runs. */
const RUNS_PER_WORKER: Readonly<Record<Player, number>> = { hasty: 500, autopilot: 2000, expert: 1 };

/** A worker keeps only its rules and a scenario. Without limits, V8 lets each heap fill with several times that in garbage. */
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 256 };

export function forecastOnWorkers(job: Job, most: number, progress?: ProgressOptions): Promise<Forecast> {
  return withWorkers(Math.min(most, Math.ceil(job.runs / RUNS_PER_WORKER[job.player ?? 'autopilot'])), (workers) =>
    forecastInParallel(job, workers, progress),
  );
}

export async function withWorkers<Result>(
  threads: number,
  work: (workers: BatchWorker[]) => Promise<Result>,
): Promise<Result> {
  const pool = new Tinypool({
    filename: WORKER,
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: HEAP_LIMITS,
  });
  try {
    return await work(Array<BatchWorker>(threads).fill((batch) => pool.run(batch)));
  } finally {
    await pool.destroy();
  }
}
