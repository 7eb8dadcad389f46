import './tv.css';
import type { ReactNode } from 'react';
import { isOverlay } from '../links.js';
import type { Seen } from '../table/use-table.js';
import { useIsNarrow } from '../ui/use-is-narrow.js';
import { PocketScreen } from './pocket-screen.js';
import { StreamOverlay } from './stream-overlay.js';
import { TvScreen } from './tv-screen.js';

export interface CrewScreenProps extends Seen {
  /** While the crew has room. There is a `link` once other devices can open it. */
  readonly joining?: { readonly link?: string; onJoin(): void };
}

/** The shared seat, for a stream, a phone or a TV. */
export function CrewScreen({ joining, ...seen }: CrewScreenProps): ReactNode {
  const Screen = useIsNarrow() ? PocketScreen : TvScreen;
  return isOverlay() ? <StreamOverlay {...seen} /> : <Screen {...seen} joining={joining} />;
}
