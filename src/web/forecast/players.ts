import { wrap } from 'comlink';
import type { Player } from '../../forecast/shared-out.js';

/** Each holds its own copy of the rules, so more would cost memory for little gain. */
const MOST_WORKERS = 4;

let players: Player[] | undefined;

/** The page's workers, started when first needed and then kept warm. */
export function workers(): Player[] {
  players ??= Array.from({ length: Math.min(MOST_WORKERS, navigator.hardwareConcurrency) }, startWorker);
  return players;
}

function startWorker(): Player {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const play = wrap<Player>(worker);
  // A worker that cannot load would otherwise leave its batch waiting for ever.
  const broken = new Promise<never>((_, fail) => {
    worker.onerror = () =>
      fail(new Error('The forecast cannot start. Check that Paydata is still running, and reload this page.'));
  });
  return (batch) => Promise.race([play(batch), broken]);
}
