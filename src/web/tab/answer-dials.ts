import type { RunningHost } from './host.js';
import { Station } from './station.js';
import { NOT_LOADED } from './troubles.js';

/** Makes this tab the host of every page in this browser, until the term ends. */
export async function answerDials(term: AbortController): Promise<void> {
  const station = new Station(term.signal);
  let host: RunningHost | undefined;
  await station.open((note, from) => {
    if (note.type !== 'dial' || station.hasPipe(from, note.pipe)) return;
    station.post(host ? { type: 'accept', pipe: note.pipe } : { type: 'starting' }, from);
    if (note.purpose === 'seat') host?.seat(station.pipeTo(from, note.pipe));
    else host?.answer(station.pipeTo(from, note.pipe));
  });
  station.post({ type: 'hosting' });
  const { startHost } = await import('./host.js').catch(() => Promise.reject(new Error(NOT_LOADED)));
  host = await startHost(term);
  station.post({ type: 'ready' });
}
