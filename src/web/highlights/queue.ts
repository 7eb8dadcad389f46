import { sortBy, uniqBy } from 'es-toolkit';
import type { Highlight } from '../../model/events.js';
import type { Line } from '../../model/log.js';

export type Highlighted = Line & { readonly highlight: Highlight };

/** The gravest first. */
const RANKS: readonly Highlight[] = ['down', 'trace', 'alarm', 'last-round', 'objective', 'out', 'ice', 'door', 'in'];

/** With more, the last would come long after the table had moved on. */
const MOST = 3;

/** The one that is showing stays. Behind it wait the gravest of the others, one of a kind, in the order they happened. */
export function queued(queue: readonly Highlighted[], lines: readonly Line[]): readonly Highlighted[] {
  const arrived = lines.filter((line): line is Highlighted => line.highlight !== undefined);
  if (arrived.length === 0) return queue;
  const showing = queue.slice(0, 1);
  const waiting = uniqBy([...queue.slice(1), ...arrived], ({ highlight }) => highlight);
  const gravest = sortBy(waiting, [({ highlight }) => RANKS.indexOf(highlight)]).slice(0, MOST - showing.length);
  return [...showing, ...waiting.filter((line) => gravest.includes(line))];
}
