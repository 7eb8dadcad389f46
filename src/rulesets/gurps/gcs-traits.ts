import { z } from 'zod';
import { partOf, rowsOf } from '../../kit/importing.js';
import { ADVANTAGES, DISADVANTAGES, METABOLIC_IMMUNITY, type Trait, traitCalled } from './traits.js';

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

/** GCS writes some traits as a plainer one, with the rest in its notes or modifiers. */
const SPELLED_OUT: readonly (readonly [row: RegExp, details: RegExp, trait: string])[] = [
  [/^luck$/i, /ridiculous/i, 'Ridiculous Luck'],
  [/^luck$/i, /extraordinary/i, 'Extraordinary Luck'],
  [/^(resistant|immunity)/i, /^(?=.*immun)(?=.*metabolic hazards)/is, METABOLIC_IMMUNITY],
  [/^phobia/i, /machines|technophobia/i, 'Phobia (Machines)'],
];

function nameOf({ name, notes, local_notes, modifiers }: TraitRow): string {
  const details = [name, notes, local_notes, ...modifiers.flatMap((each) => (each.disabled ? [] : [each.name]))].join();
  const spelled = SPELLED_OUT.find(([row, wanted]) => row.test(name) && wanted.test(details))?.[2];
  // Such as "Luck, Extraordinary", "Luck (Extraordinary)" or "Neurological Disorder (Mild)".
  const [, plain = name, kind = ''] = /^([^,(]+)[,(] ?([^)]+)\)?$/.exec(name) ?? [];
  return spelled ?? [`${kind} ${plain}`, plain].find((each) => traitCalled(each)) ?? name;
}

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

/** Those that touch a roll in a run, as a sheet writes them, and the names of the rest. */
export function traitsIn(top: readonly unknown[]): Record<'advantages' | 'disadvantages' | 'others', string[]> {
  const rows = rowsInForce(top).map((row) => ({ name: nameOf(row), level: Math.floor(row.levels ?? 1) }));
  const among = (known: readonly Trait[]): string[] =>
    known.flatMap((trait) => {
      const row = rows.find(({ name }) => traitCalled(name) === trait);
      if (!row) return [];
      return trait.hasLevels ? `${trait.name} ${row.level}` : trait.name;
    });
  return {
    advantages: among(ADVANTAGES),
    disadvantages: among(DISADVANTAGES),
    others: rows.flatMap(({ name }) => (name && !traitCalled(name) ? [name] : [])),
  };
}
