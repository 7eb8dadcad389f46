import './opposition.css';
import { range } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Foe, Stance } from '../../model/opposition.js';
import { EmblemIcon } from './emblem-icon.js';

/** A closed outline whose corners take these distances from the middle in turn. */
function outline(corners: number, ...radii: number[]): string {
  const points = range(corners).map((corner) => {
    const [angle, radius] = [(2 * Math.PI * corner) / corners, radii[corner % radii.length] ?? 0];
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${points.join('L')}Z`;
}

/** Each stance has an outline of its own: a ring, a diamond, a burst and a gunsight. */
const RIMS: Record<Stance, string> = {
  watching: outline(48, 21),
  searching: outline(4, 24),
  attacking: outline(20, 24, 17.5),
  closing: 'M-22-22h15l7 6 7-6h15v15l-6 7 6 7v15H7l-7-6-7 6h-15V7l6-7-6-7Z',
};

/** The opposition's seal, sized by the font. It is decoration, so its name and stance belong in words beside it. */
export function OppositionMark({ opposition }: { opposition: Foe & { readonly stance?: Stance } }): ReactNode {
  const { emblem, stance } = opposition;
  return (
    <span className="opposition-mark" data-stance={stance} aria-hidden="true">
      <svg viewBox="-25 -25 50 50" aria-hidden="true">
        <path d={RIMS[stance ?? 'watching']} />
        <circle r="14.5" />
      </svg>
      <EmblemIcon emblem={emblem} tone="" />
    </span>
  );
}
