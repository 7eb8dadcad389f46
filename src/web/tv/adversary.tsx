import { upperFirst } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { View } from '../../views/view.js';
import { OppositionMark } from '../map/opposition-mark.js';
import { DOING } from '../map/opposition-post.js';
import type { Placed } from './latest.js';

/** The opposition's seal, name and stance, and the last thing that it said. */
export function Adversary({ view: { opposition, debrief }, remark }: { view: View; remark?: Placed }): ReactNode {
  const { name, stance } = opposition;
  const speaker = remark?.line.speaker?.name;
  return (
    <section className="tv-adversary" aria-label="The opposition" data-stance={debrief ? undefined : stance}>
      <OppositionMark opposition={opposition} />
      <div>
        <h2 className="heading">{name}</h2>
        {!debrief && <p className="tv-stance">{upperFirst(DOING[stance])}</p>}
      </div>
      {remark && (
        <blockquote key={remark.place} className="tv-clamped">
          {speaker !== name && `${speaker}: `}“{remark.line.quote}”
        </blockquote>
      )}
    </section>
  );
}
