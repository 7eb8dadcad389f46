import { once } from 'es-toolkit';
import type { Player } from '../../forecast/shared-out.js';
import { connectWorker } from '../ui/connect-worker.js';

/** Each holds its own copy of the rules, so more would cost memory for little gain. */
const MOST_WORKERS = 4;

/** The page's workers, started when first needed and then kept warm. */
export const workers = once((): Player[] =>
  Array.from({ length: Math.min(MOST_WORKERS, navigator.hardwareConcurrency) }, startWorker),
);

function startWorker(): Player {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const call = connectWorker<Player>(worker, 'The forecast cannot start.');
  return (batch) => call((play) => play(batch));
}
