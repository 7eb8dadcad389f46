import type { ReactNode } from 'react';
import type { Stance } from '../../model/opposition.js';
import type { OppositionView } from '../../views/view.js';
import { OppositionMark } from './opposition-mark.js';

export const DOING: Record<Stance, string> = {
  watching: 'watching',
  searching: 'searching',
  attacking: 'attacking',
  closing: 'closing in',
};

/** The opposition at the map's edge. Its height never changes, so no card moves when its stance does. */
export function OppositionPost({ opposition, place }: { opposition: OppositionView; place?: string }): ReactNode {
  const { name, stance } = opposition;
  return (
    <p className="opposition-post" data-stance={stance}>
      <OppositionMark opposition={opposition} />
      <b className="heading">{name}</b> <span>{place ? `${DOING[stance]} at ${place}` : DOING[stance]}</span>
    </p>
  );
}
