import { uniqBy } from 'es-toolkit';
import { type Section, sectionsOf } from '../../views/action-order.js';
import type { ActionView } from '../../views/view.js';

const GONE = 'No longer possible.';

/** An action's variants share a row. */
export function rowOf({ move, variant }: ActionView): string {
  return variant ? move.action : `${move.action} ${move.target}`;
}

/** The sections of a list, with one row for each action's variants. */
export function rowSections(actions: readonly ActionView[], hinted?: ActionView, staysListed = false): Section[] {
  return sectionsOf(uniqBy(actions, rowOf), hinted, staysListed);
}

export interface Arrangement {
  readonly sections: readonly Section[];
  /** Rows that came after the list was drawn, or have come out of a fold since. */
  readonly late: readonly ActionView[];
  /** The actions have changed since it was put in order. */
  readonly isHeld: boolean;
}

/** Brings each row up to date and moves none, so that a finger on its way lands on what it was aimed at. */
export function heldInPlace(before: Arrangement, now: readonly Section[]): Arrangement {
  const current = new Map(now.flatMap(({ actions }) => actions).map((action) => [rowOf(action), action]));
  const refreshed = (action: ActionView): ActionView => current.get(rowOf(action)) ?? { ...action, closed: GONE };
  const rowsIn = (sections: readonly Section[]): Set<string> =>
    new Set([...sections.flatMap(({ actions }) => actions), ...before.late].map(rowOf));
  const [listed, inSight] = [rowsIn(before.sections), rowsIn(before.sections.filter(({ folded }) => !folded))];
  const added = now.flatMap(({ folded, actions }) =>
    actions.filter((action) => !action.closed && !(folded ? listed : inSight).has(rowOf(action))),
  );
  return {
    sections: before.sections.map((section) => ({ ...section, actions: section.actions.map(refreshed) })),
    late: [...before.late.map(refreshed), ...added],
    isHeld: true,
  };
}
