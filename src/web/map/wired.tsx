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

/** A plan's wires, with its cards on top. The page's look shows either the curved wires or the straight ones. */
export function Wired({ plan: { width, height, wires }, zoom, children }: WiredProps): ReactNode {
  const drawn = (shape: 'path' | 'straight'): ReactNode =>
    wires.map(({ link, [shape]: path }) => (
      <path key={`${link.from} ${link.to}`} d={path} data-undiscovered={link.undiscovered} />
    ));
  return (
    <div className="map-plan" style={{ width, height, zoom }}>
      <svg width={width} height={height} aria-hidden="true">
        {['casing', 'core'].map((layer) => (
          <g key={layer} className={`wire-${layer}`}>
            <g className="wires-curved">{drawn('path')}</g>
            <g className="wires-straight">{drawn('straight')}</g>
          </g>
        ))}
      </svg>
      {children}
    </div>
  );
}
