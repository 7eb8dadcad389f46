import { type Remote, wrap } from 'comlink';
import { RELOAD_ADVICE } from './reload-advice.js';

/** Makes one call to what a worker exposes. */
export type WorkerCall<Api> = <Value>(call: (api: Remote<Api>) => Promise<Value>) => Promise<Value>;

/** Comlink would wait for ever on a worker that cannot load. These calls fail instead, with a message fit to show. */
export function connectWorker<Api>(worker: Worker, failure: string): WorkerCall<Api> {
  const api = wrap<Api>(worker);
  const broken = new Promise((settle) => worker.addEventListener('error', settle));
  const fail = (): never => {
    throw new Error(`${failure} ${RELOAD_ADVICE}`);
  };
  return (call) => Promise.race([call(api), broken.then(fail)]);
}
