import { z } from 'zod';
import { partOf, rowsOf } from '../../../kit/importing.js';
import type { WrittenTrait } from './traits.js';

const switchable = { name: z.string().default(''), disabled: z.boolean().optional() };

const traitRow = z.object({
  ...switchable,
  // Version 2 keeps it as text.
  levels: z.coerce.number().optional(),
  notes: z.string().default(''),
  local_notes: z.string().default(''),
  modifiers: rowsOf(z.object(switchable)),
  children: z.array(z.unknown()).nullish(),
});

type TraitRow = z.output<typeof traitRow>;

/** The traits in force. A container that is switched off, such as another form, takes its own with it. */
function rowsInForce(top: readonly unknown[]): TraitRow[] {
  const queue = [...top];
  const rows: TraitRow[] = [];
  for (const entry of queue) {
    const row = partOf(traitRow, entry);
    if (row.disabled) continue;
    if (!row.children) rows.push(row);
    for (const child of row.children ?? []) queue.push(child);
  }
  return rows;
}

export function traitsIn(top: readonly unknown[]): WrittenTrait[] {
  return rowsInForce(top).map(({ name, levels, notes, local_notes, modifiers }) => ({
    name,
    level: Math.floor(levels ?? 1),
    notes: [notes, local_notes, ...modifiers.flatMap((each) => (each.disabled ? [] : [each.name]))].join(),
  }));
}
