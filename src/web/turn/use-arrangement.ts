import { useState } from 'react';
import type { Section } from '../../views/action-order.js';
import type { ActionView } from '../../views/view.js';
import { type Arrangement, heldInPlace, rowOf } from './sections.js';

/** The list as it is drawn, and a way to put it in order again. A `steady` one is reordered only by its own player. */
export function useArrangement(
  actions: readonly ActionView[],
  sections: readonly Section[],
  steady: boolean,
): [Arrangement, reorder: () => void] {
  const ordered: Arrangement = { sections, late: [], isHeld: false };
  const [last, setLast] = useState({ actions, arrangement: ordered });
  const reorder = (): void => setLast({ actions, arrangement: ordered });
  if (actions === last.actions) return [steady ? last.arrangement : ordered, reorder];
  const isHeld = steady && ticksIn(actions) === ticksIn(last.actions);
  const arrangement = isHeld ? heldInPlace(last.arrangement, sections) : ordered;
  setLast({ actions, arrangement });
  return [arrangement, reorder];
}

function ticksIn(actions: readonly ActionView[]): string {
  return actions
    .filter(({ tick }) => tick?.ticked)
    .map(rowOf)
    .join();
}
