import type { DirectRoom } from '../direct/direct-room.js';
import { openRoom } from '../open-room.js';
import { type Route, routeText } from '../route.js';

/** Long enough for a page to go from the shared link to its own seat, or to ask again for a seat that is closed. */
const LINGER_MS = 4000;

interface Shared {
  readonly room: Promise<DirectRoom | undefined>;
  users: number;
  closing?: ReturnType<typeof setTimeout>;
}

const rooms = new Map<string, Shared>();

/** Trystero gives a page one id, so all its lines to a host have to share a room. It closes after the last has gone. */
export function borrowRoom(route: Route, until: AbortSignal): Promise<DirectRoom | undefined> {
  const name = routeText(route);
  const shared = rooms.get(name) ?? { room: openRoom(route), users: 0 };
  rooms.set(name, shared);
  shared.users++;
  clearTimeout(shared.closing);
  until.addEventListener('abort', () => {
    if (--shared.users > 0) return;
    shared.closing = setTimeout(async () => {
      rooms.delete(name);
      await (await shared.room)?.close();
    }, LINGER_MS);
  });
  return shared.room;
}
