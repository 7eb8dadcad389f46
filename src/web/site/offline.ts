import { delay, noop } from 'es-toolkit';
import { SITE_NAME } from '../tab/site-name.js';
import { Watched } from '../ui/watched.js';

// The service worker keeps one whole release. The next one waits until it is accepted, or every window has closed.

/** `outdated` is as ready as `ready`, with a newer release waiting. */
export type OfflineCopy = 'saving' | 'ready' | 'outdated' | 'failed';

export const offlineCopy = new Watched<OfflineCopy>('saving');

const WINDOW_LOCK = `${SITE_NAME}:window`;
const LOOKS = 6;
const BETWEEN_LOOKS_MS = 500;

/** Every window holds a share of one lock, so that an update can count them. */
export function countThisWindow(): void {
  navigator.locks?.request(WINDOW_LOCK, { mode: 'shared' }, () => new Promise(noop)).catch(noop);
}

export async function keepOfflineCopy(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register('sw.js');
    watchWorkers(registration, () => offlineCopy.set(copyIn(registration)));
  } catch {
    // Some private windows have no service workers.
    offlineCopy.set('failed');
  }
}

/** Browsers look only as a page loads, and an installed app can stay open for weeks. */
export async function lookForUpdate(): Promise<void> {
  // It fails whenever there is no network.
  await (await currentRegistration())?.update().catch(noop);
}

/**
 * Reloads this window with the waiting release. That deletes the old release's files, which another window may still
 * need, so it does nothing while there are any, and gives their number.
 */
export async function acceptUpdate(): Promise<number> {
  const others = (await openWindows()) - 1;
  if (others > 0) return others;
  const waiting = (await currentRegistration())?.waiting;
  if (waiting) await activate(waiting);
  location.reload();
  return 0;
}

/**
 * For a guest's page as it loads, since it has no lobby to update from. If this browser has been a GM's, its kept
 * release would otherwise outlast every reload.
 */
export async function acceptWaitingUpdate(): Promise<void> {
  if (!(await currentRegistration())?.waiting) return;
  // The page that a reload replaced may hold its share of the lock a moment longer.
  for (let look = 0; look < LOOKS && (await acceptUpdate()) > 0; look++) await delay(BETWEEN_LOOKS_MS);
}

async function currentRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  return navigator.serviceWorker?.getRegistration().catch(() => undefined);
}

function watchWorkers(registration: ServiceWorkerRegistration, onChange: () => void): void {
  const watch = (): void => {
    for (const worker of [registration.installing, registration.waiting, registration.active])
      worker?.addEventListener('statechange', onChange);
    onChange();
  };
  registration.addEventListener('updatefound', watch);
  watch();
}

function copyIn({ installing, waiting, active }: ServiceWorkerRegistration): OfflineCopy {
  if (active) return waiting ? 'outdated' : 'ready';
  return waiting || (installing && installing.state !== 'redundant') ? 'saving' : 'failed';
}

async function openWindows(): Promise<number> {
  const { held = [] } = await navigator.locks.query();
  return held.filter(({ name }) => name === WINDOW_LOCK).length;
}

/** Done at the worker's next change of state, since a page that loads from then on waits for it. */
function activate(worker: ServiceWorker): Promise<unknown> {
  worker.postMessage({ type: 'SKIP_WAITING' });
  return new Promise((changed) => worker.addEventListener('statechange', changed, { once: true }));
}
