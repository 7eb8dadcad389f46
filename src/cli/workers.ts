import { Tinypool } from 'tinypool';
import { type Player, shareOut, type Watch } from '../forecast/shared-out.js';
import type { Forecast, Job } from '../forecast/tally.js';

// The built file, since Node cannot start a worker from TypeScript.
const WORKER = new URL('../../dist/cli/forecast-worker.js', import.meta.url).href;

/** Starting a thread costs about as much as playing this many runs. */
const RUNS_PER_WORKER = 2000;

/** A run's garbage dies at once. Left alone, V8 gives each thread 48 MB for it, and plays no faster. */
const LIMITS_EACH = { maxYoungGenerationSizeMb: 6 };

export function forecastOnWorkers(job: Job, most: number, watch?: Watch): Promise<Forecast> {
  return withWorkers(Math.min(most, Math.ceil(job.runs / RUNS_PER_WORKER)), (players) => shareOut(job, players, watch));
}

export async function withWorkers<Result>(
  threads: number,
  work: (players: Player[]) => Promise<Result>,
): Promise<Result> {
  const pool = new Tinypool({
    filename: WORKER,
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: LIMITS_EACH,
  });
  try {
    return await work(Array<Player>(threads).fill((batch) => pool.run(batch)));
  } finally {
    await pool.destroy();
  }
}
