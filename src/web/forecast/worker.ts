import '../jitless.js';
import { expose } from 'comlink';
import { batchWorker } from '../../forecast/batch-worker.js';

expose(batchWorker((id) => import(`../../rulesets/${id}/index.ts`).catch(unreachable)));

function unreachable(): never {
  throw new Error('The forecast cannot start. Check that Paydata is still running, and reload this page.');
}
