import type { ReactNode } from 'react';
import type { Position } from '../../forecast/tally.js';
import { Sheet } from '../ui/sheet.js';
import { useLoaded } from '../ui/use-loaded.js';
import { ForecastPanel } from './forecast-panel.js';

interface ForecastSheetProps {
  readonly title: string;
  /** Called once, as the sheet opens. */
  load(): Promise<Position>;
  onClose(): void;
}

export function ForecastSheet({ title, load, onClose }: ForecastSheetProps): ReactNode {
  const { value, failure } = useLoaded(load);
  return (
    <Sheet title={title} onClose={onClose}>
      {value ? <ForecastPanel position={value} /> : <p className="muted">{failure ?? 'Opening…'}</p>}
    </Sheet>
  );
}
