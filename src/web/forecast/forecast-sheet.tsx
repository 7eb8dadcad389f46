import { type ReactNode, useEffect } from 'react';
import type { Position } from '../../forecast/tally.js';
import { Pending } from '../ui/notice.js';
import { Sheet } from '../ui/sheet.js';
import { useLoaded } from '../ui/use-loaded.js';
import { ForecastPanel } from './forecast-panel.js';
import { fewerWorkers } from './workers.js';

interface ForecastSheetProps {
  readonly title: string;
  /** Called once, as the sheet opens. */
  load(): Promise<Position>;
  onClose(): void;
}

export function ForecastSheet({ title, load, onClose }: ForecastSheetProps): ReactNode {
  const loaded = useLoaded(load);
  // They start while the position is fetched.
  useEffect(() => void fewerWorkers(), []);
  return (
    <Sheet title={title} onClose={onClose}>
      {loaded.value ? <ForecastPanel position={loaded.value} /> : <Pending loaded={loaded}>Opening…</Pending>}
    </Sheet>
  );
}
