import { upperFirst } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { View } from '../../views/view.js';
import { OppositionMark } from '../map/opposition-mark.js';
import { DOING } from '../map/opposition-post.js';

/** Who is on the other side, and what this seat knows it to be doing. */
export function OppositionCard({ view }: { view: View }): ReactNode {
  const { opposition, nodes, debrief } = view;
  const place = nodes.find(({ id }) => id === opposition.at)?.name;
  return (
    <section className="opposition-card cornered" aria-label="The opposition" data-stance={opposition.stance}>
      <OppositionMark opposition={opposition} />
      <div>
        <h2>{opposition.name}</h2>
        <p className={opposition.stance === 'watching' ? 'small muted' : 'small bad'}>
          {debrief ? 'The opposition' : [upperFirst(DOING[opposition.stance]), place].filter(Boolean).join(' · ')}
        </p>
      </div>
    </section>
  );
}
