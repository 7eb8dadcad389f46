import { mapValues, once } from 'es-toolkit';
import { lineOver } from '../../remote/line-over.js';
import type { GmApi } from '../../table/gm-api.js';
import type { Line, LineEvents } from '../../table/line.js';
import { callOver } from './calls.js';
import { Dialler } from './dialler.js';
import type { Services } from './services.js';
import { NO_STORAGE, NOT_SECURE } from './troubles.js';

// All that a page needs of this browser's host, whichever tab that is. A page that uses none of it never hosts.

type Given<Call> = Call extends (...given: infer Values) => unknown ? Values : never;
type Result<Call> = Call extends (...given: never) => infer Value ? Awaited<Value> : never;

/** Has a `change` whenever a new host is ready. */
const hosts = new EventTarget();

const startDialler = once(() => {
  const page = new AbortController();
  // A page in the back/forward cache is frozen, so it gives up its locks, and starts afresh if it is shown again.
  addEventListener('pagehide', ({ persisted }) => persisted && page.abort());
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  return new Dialler(() => hosts.dispatchEvent(new Event('change')), page.signal);
});

function dialler(): Dialler {
  if (!isSecureContext) throw new Error(NOT_SECURE);
  if (!(navigator.locks && globalThis.indexedDB && globalThis.BroadcastChannel)) throw new Error(NO_STORAGE);
  return startDialler();
}

/** Rejects with a message that is fit to show. */
export async function callHost<Service extends keyof Services, Name extends keyof Services[Service] & string>(
  service: Service,
  name: Name,
  ...given: Given<Services[Service][Name]>
): Promise<Result<Services[Service][Name]>> {
  const pipe = await dialler().dial('call');
  return (await callOver(pipe, { service, name, given })) as Result<Services[Service][Name]>;
}

const GM_CALLS = {
  lobby: 0,
  shipped: 0,
  startRun: 0,
  position: 0,
  decisions: 0,
  crewView: 0,
  revoke: 0,
  deleteTable: 0,
  startFeed: 0,
  stopFeed: 0,
  feedStatus: 0,
  exportTable: 0,
  backUp: 0,
  restore: 0,
  addFile: 0,
  readFile: 0,
  saveFile: 0,
  deleteFile: 0,
  undeleteFile: 0,
  catalogs: 0,
  pick: 0,
  picks: 0,
} satisfies Record<keyof GmApi, 0>;

export const LOCAL_GM = mapValues(
  GM_CALLS,
  (_, name) =>
    (...given: Parameters<GmApi[typeof name]>) =>
      callHost('gm', name, ...given),
) as GmApi;

export function localLine(events: LineEvents): Line {
  return lineOver(async (signal) => dialler().dial('seat', signal), events, {
    release: import.meta.env.PAYDATA_RELEASE,
    onWake: (wake, signal) => hosts.addEventListener('change', wake, { signal }),
  });
}
