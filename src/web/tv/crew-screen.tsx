import './tv.css';
import type { ReactNode } from 'react';
import { isOverlay } from '../links.js';
import { useIsNarrow } from '../ui/use-is-narrow.js';
import { PocketScreen } from './pocket-screen.js';
import { StreamOverlay } from './stream-overlay.js';
import { TvScreen } from './tv-screen.js';
import type { Watching } from './watching.js';

/** The shared seat, for a stream, a phone or a TV. */
export function CrewScreen({ joining, ...seen }: Watching): ReactNode {
  const Screen = useIsNarrow() ? PocketScreen : TvScreen;
  return isOverlay() ? <StreamOverlay {...seen} /> : <Screen {...seen} joining={joining} />;
}
