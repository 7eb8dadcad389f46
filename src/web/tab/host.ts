import { mapKeys, mapValues, noop } from 'es-toolkit';
import { Guards } from '../../remote/guards.js';
import type { Pipe } from '../../remote/pipe.js';
import { pipeHost } from '../../remote/pipe-page.js';
import { servePipe } from '../../remote/serve-pipe.js';
import { RULE_SETS } from '../../rulesets/index.js';
import { DISCORD_API } from '../../table/discord/request.js';
import { publicMessage } from '../../table/failures.js';
import { createGmApi } from '../../table/gm/create-gm-api.js';
import { Library } from '../../table/gm/library.js';
import type { Reach } from '../../table/protocol.js';
import { Seating } from '../../table/seating.js';
import { aborted } from './aborted.js';
import { answerCall, type CallPipe } from './calls.js';
import { Database } from './database.js';
import { feedStoreIn } from './feed-store.js';
import { libraryStoreIn } from './library-store.js';
import { readInWorker } from './read-in-worker.js';
import type { TabHost } from './service.js';
import { SERVICES, type Services } from './services.js';
import { tableStoreIn } from './table-store.js';

/** What the host does for this browser's own pages. */
export interface RunningHost {
  seat(pipe: Pipe<string>): void;
  answer(pipe: CallPipe): void;
}

const SHIPPED = mapKeys(
  import.meta.glob<string>('../../../scenarios/*/*.yaml', { query: '?raw', import: 'default', eager: true }),
  (_, path) => path.replace(/^.*\/scenarios\/|\.yaml$/g, ''),
);

/** Only the tab that holds the lock loads this module, and with it the rules. */
export async function startHost(term: AbortController): Promise<RunningHost> {
  const { signal } = term;
  const database = await Database.open(term);
  let reach: Reach = {};
  const discord = { api: { url: DISCORD_API }, store: feedStoreIn(database) };
  const seating = new Seating(RULE_SETS, { ...pipeHost(tableStoreIn(database), () => reach), discord });
  void aborted(signal).then(() => seating.feeds.close());
  await seating.tables.upgradeAll();
  await seating.feeds.resume();
  signal.throwIfAborted();

  const release = import.meta.env.PAYDATA_RELEASE;
  // Each side has its own limits, so that no crowd of guests can keep the GM out.
  const local = { guards: new Guards(), release, isLocal: true };
  const remote = { guards: new Guards(), release };
  const host: TabHost = {
    accept(pipe) {
      const hangUp = (): void => pipe.close();
      if (signal.aborted) hangUp();
      signal.addEventListener('abort', hangUp);
      void servePipe(seating, pipe, remote).then(() => signal.removeEventListener('abort', hangUp));
    },
    settings: database.settings,
    setReach(changed) {
      reach = changed;
      seating.sendInvitations();
    },
    signal,
  };

  const library = new Library(RULE_SETS, libraryStoreIn(database));
  const gm = createGmApi({ ruleSets: RULE_SETS, seating, library, shipped: SHIPPED, readUpload: readInWorker });
  const services: Record<keyof Services, Promise<object>> = {
    gm: Promise.resolve(gm),
    ...mapValues(SERVICES, (start) => start(host)),
  };
  // A service that cannot start says so to whoever calls it, and play goes on without it.
  for (const service of Object.values(services)) service.catch(noop);
  return {
    seat: (pipe) => void servePipe(seating, pipe, local),
    answer: (pipe) => void answerCall(pipe, (name) => services[name as keyof Services], publicMessage),
  };
}
