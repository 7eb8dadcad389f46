import { uniqBy } from 'es-toolkit';
import type { ActionView } from '../../views/view.js';

export interface Section {
  readonly label: string;
  readonly folded: boolean;
  readonly first?: boolean;
  readonly actions: ActionView[];
}

const GONE = 'No longer possible.';

/** An action's variants share a row. */
export function rowOf({ move, variant }: ActionView): string {
  return variant ? move.action : `${move.action} ${move.target}`;
}

/** What finishes an objective comes first, then what leads to one. What is closed comes last, unless it `staysListed`. */
export function sectionsOf(actions: readonly ActionView[], hinted?: ActionView, staysListed = false): Section[] {
  const objectives: Section = { label: 'Objectives', folded: false, actions: [] };
  const extras: Section = { label: 'Optional objectives', folded: false, actions: [] };
  const leads: Section = { label: 'Leads', folded: false, actions: [] };
  const closed: Section = { label: 'Not possible now', folded: true, actions: [] };
  const groups = new Map<string, Section>();
  for (const action of uniqBy(actions, rowOf)) {
    const { label, folded = false, first } = action.group;
    const group = groups.get(label) ?? { label, folded, first, actions: [] };
    groups.set(label, group);
    const leading = action.lead || (folded && action === hinted);
    const isPutAway = action.closed && !staysListed;
    const goals = action.optional ? extras : objectives;
    if (first && action.objective && !isPutAway) group.actions.unshift(action);
    else (isPutAway ? closed : action.objective ? goals : leading ? leads : group).actions.push(action);
  }
  const all = [...groups.values()];
  const urgent = all.filter(({ first }) => first);
  return [...urgent, objectives, extras, leads, ...all.filter(({ first }) => !first), closed].filter(
    (section) => section.actions.length > 0,
  );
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
