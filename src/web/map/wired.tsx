import './map.css';
import type { ReactNode } from 'react';
import type { LinkView } from '../../views/view.js';
import type { Plan } from './layout.js';

interface WiredProps {
  readonly plan: Plan<unknown, LinkView>;
  readonly zoom: number;
  /** The cards, each in its box. */
  readonly children: ReactNode;
}

/** A plan's wires, with its cards on top. */
export function Wired({ plan: { width, height, wires }, zoom, children }: WiredProps): ReactNode {
  return (
    <div className="map-plan" style={{ width, height, zoom }}>
      <svg width={width} height={height} aria-hidden="true">
        {wires.map(({ link, path }) => (
          <path key={`${link.from} ${link.to}`} d={path} data-undiscovered={link.undiscovered} />
        ))}
      </svg>
      {children}
    </div>
  );
}
