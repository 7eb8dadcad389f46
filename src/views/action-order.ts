import type { ActionView } from './view.js';

// The order of a list of actions, which the phone, the terminal and the hasty player share. It needs no words or odds.

export type Ordered = Pick<ActionView, 'group' | 'closed' | 'objective' | 'optional' | 'lead'>;

export interface Section<Row = ActionView> {
  readonly label: string;
  readonly folded: boolean;
  readonly first?: boolean;
  readonly actions: Row[];
}

/**
 * What finishes a required objective comes first, then what leads to one, and the folded sections last. An optional
 * objective would spend the time that those need, so it follows them, unless it is a lead itself.
 * `hinted` is never folded away. What is closed is, unless it `staysListed`.
 */
export function sectionsOf<Row extends Ordered>(
  rows: readonly Row[],
  hinted?: Row,
  staysListed = false,
): Section<Row>[] {
  const objectives: Section<Row> = { label: 'Objectives', folded: false, actions: [] };
  const extras: Section<Row> = { label: 'Optional objectives', folded: false, actions: [] };
  const spare: Section<Row> = { label: 'Left to do', folded: false, actions: [] };
  const leads: Section<Row> = { label: 'Leads', folded: false, actions: [] };
  const closed: Section<Row> = { label: 'Not possible now', folded: true, actions: [] };
  const groups = new Map<string, Section<Row>>();
  for (const row of rows) {
    const { label, folded = false, first } = row.group;
    const group = groups.get(label) ?? { label, folded, first, actions: [] };
    groups.set(label, group);
    if (row.closed && !staysListed) closed.actions.push(row);
    else if (row.objective && first) group.actions.unshift(row);
    else if (row.optional) (row.lead ? spare : extras).actions.push(row);
    else if (row.objective) objectives.actions.push(row);
    else (row.lead || (folded && row === hinted) ? leads : group).actions.push(row);
  }
  const all = [...groups.values()];
  return [
    ...all.filter(({ first }) => first),
    objectives,
    spare,
    leads,
    extras,
    ...all.filter(({ first, folded }) => !first && !folded),
    ...all.filter(({ first, folded }) => !first && folded),
    closed,
  ].filter(({ actions }) => actions.length > 0);
}
