import { once } from 'es-toolkit';
import type { BatchWorker } from '../../forecast/parallel.js';
import { connectWorker } from '../ui/connect-worker.js';

/** Each holds its own copy of the rules, so more would cost memory for little gain. */
const MOST_WORKERS = 4;

/** The page's workers, started when first needed and then kept warm. */
export const workers = once((): BatchWorker[] =>
  Array.from({ length: Math.min(MOST_WORKERS, navigator.hardwareConcurrency) }, startWorker),
);

function startWorker(): BatchWorker {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const call = connectWorker<BatchWorker>(worker, 'The forecast cannot start.');
  return (batch) => call((play) => play(batch));
}
