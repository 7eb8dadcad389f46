import { clamp } from 'es-toolkit';
import type { BatchWorker } from '../../forecast/parallel.js';
import { connectWorker } from '../ui/connect-worker.js';

/** Each holds its own copy of the rules, so more would cost memory for little gain. */
const MOST_WORKERS = 4;

const started: BatchWorker[] = [];

/** The page's workers, started when first needed and then kept warm. */
export function workers(cores = navigator.hardwareConcurrency): BatchWorker[] {
  const count = clamp(cores, 1, MOST_WORKERS);
  while (started.length < count) started.push(startWorker());
  return started.slice(0, count);
}

/** A short forecast is mostly the loading and compiling that each worker repeats, so it leaves a core for that. */
export function fewerWorkers(): BatchWorker[] {
  return workers(navigator.hardwareConcurrency - 1);
}

function startWorker(): BatchWorker {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const call = connectWorker<BatchWorker>(worker, 'The forecast cannot start.');
  return (batch) => call((play) => play(batch));
}
