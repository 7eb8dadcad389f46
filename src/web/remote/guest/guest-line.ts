import { uniq } from 'es-toolkit';
import { listed } from '../../../model/words.js';
import { lineOver } from '../../../remote/line-over.js';
import type { Pipe } from '../../../remote/pipe.js';
import type { Line, LineEvents } from '../../../table/line.js';
import type { Route } from '../route.js';
import { hostOf, SERVER_KINDS } from '../servers.js';
import { Search } from './search.js';
import { borrowRoom } from './shared-room.js';

/** A line from a page that was opened by a remote link, to the GM's tab. */
export function guestLine(route: Route, events: LineEvents): Line {
  const lifetime = new AbortController();
  const room = route.servers.signalling.length > 0 ? borrowRoom(route, lifetime.signal) : undefined;
  // Until the table first shows, the page says whom it contacts.
  let contacting: string | undefined = contactingText(route);
  const dial = (signal: AbortSignal): Promise<Pipe<string>> => new Search(route, room).run(signal);
  const line = lineOver(
    dial,
    {
      ...events,
      connected(notice) {
        contacting = undefined;
        events.connected(notice);
      },
      disconnected: (why) => events.disconnected(contacting ? `${why}\n\n${contacting}` : why),
    },
    {
      release: import.meta.env.PAYDATA_RELEASE,
      onWake(wake, signal) {
        signal.addEventListener('abort', () => lifetime.abort());
        addEventListener('online', wake, { signal });
        document.addEventListener('visibilitychange', wake, { signal });
        void room?.then((opened) => opened?.watch(wake, signal));
      },
    },
  );
  events.disconnected(contacting);
  return line;
}

function contactingText({ servers }: Route): string {
  const hosts = uniq(SERVER_KINDS.flatMap((kind) => servers[kind].map(hostOf)));
  return `This page keeps looking for the GM through ${listed(hosts)}.`;
}
