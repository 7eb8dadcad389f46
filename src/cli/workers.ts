import { Tinypool } from 'tinypool';
import { type Player, shareOut, type Watch } from '../forecast/shared-out.js';
import type { Forecast, Job } from '../forecast/tally.js';

// The built file, since Node cannot start a worker from TypeScript.
const WORKER = new URL('../../dist/cli/forecast-worker.js', import.meta.url).href;

/** Starting a thread costs about as much as playing this many runs. */
const RUNS_PER_WORKER = 2000;

export async function forecastOnWorkers(job: Job, most: number, watch?: Watch): Promise<Forecast> {
  const threads = Math.min(most, Math.ceil(job.runs / RUNS_PER_WORKER));
  const pool = new Tinypool({ filename: WORKER, minThreads: threads, maxThreads: threads });
  try {
    return await shareOut(
      job,
      Array<Player>(threads).fill((batch) => pool.run(batch)),
      watch,
    );
  } finally {
    await pool.destroy();
  }
}
