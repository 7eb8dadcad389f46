import '../jitless.js';
import { expose } from 'comlink';
import { batchWorker } from '../../forecast/batch-worker.js';
import { RELOAD_ADVICE } from '../ui/reload-advice.js';

expose(batchWorker((id) => import(`../../rulesets/${id}/index.ts`).catch(unreachable)));

function unreachable(): never {
  throw new Error(`The forecast cannot start. ${RELOAD_ADVICE}`);
}
