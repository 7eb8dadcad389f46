import type { Seen } from '../table/use-table.js';

/** What the shared screen is drawn from. */
export interface Watching extends Seen {
  /** While the crew has room. There is a `link` once other devices can open it. */
  readonly joining?: { readonly link?: string; onJoin(): void };
}
