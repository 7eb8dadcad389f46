import { batchWorker } from '../forecast/worker-side.js';

export default batchWorker((id) => import(`../rulesets/${id}/index.js`));
