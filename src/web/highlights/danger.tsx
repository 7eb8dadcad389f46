import { upperFirst } from 'es-toolkit';
import { DOING } from '../map/opposition-post.js';
import './danger.css';
import { Timer } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Stance } from '../../model/opposition.js';
import type { View } from '../../views/view.js';
import { OppositionMark } from '../map/opposition-mark.js';

// What lasts after a banner has gone: words in the header, and a frame around the screen.

type Alarmed = Exclude<Stance, 'watching'>;

function dangerIn({ opposition: { stance }, clock, debrief }: View): { stance?: Alarmed; isLast?: boolean } {
  if (debrief) return {};
  return { stance: stance === 'watching' ? undefined : stance, isLast: clock.isLast };
}

export function Warnings({ view }: { view: View }): ReactNode {
  const { stance, isLast } = dangerIn(view);
  return (
    <>
      {isLast && (
        <strong className="danger-tag">
          <Timer className="icon" /> Last {view.clock.unit.toLowerCase()}
        </strong>
      )}
      {stance && (
        <strong className="danger-tag">
          <OppositionMark opposition={view.opposition} />
          <span className="danger-name wide-label">{view.opposition.name}:</span> {upperFirst(DOING[stance])}
        </strong>
      )}
    </>
  );
}

export function DangerFrame({ view }: { view: View }): ReactNode {
  const { stance, isLast } = dangerIn(view);
  return (stance || isLast) && <div className="danger-frame" data-stance={stance} data-last={isLast} />;
}
