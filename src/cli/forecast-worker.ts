import { batchWorker } from '../forecast/batch-worker.js';

export default batchWorker((id) => import(`../rulesets/${id}/index.js`));
