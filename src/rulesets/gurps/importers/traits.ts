import { ADVANTAGES, DISADVANTAGES, METABOLIC_IMMUNITY, type Trait, traitCalled } from '../traits.js';

/** An advantage or a disadvantage, as another tool has it. */
export interface WrittenTrait {
  readonly name: string;
  readonly level: number;
  /** With the names of its modifiers. */
  readonly notes: string;
}

/** GCS writes some traits as a plainer one, with the rest in its notes or modifiers. */
const SPELLED_OUT: readonly (readonly [row: RegExp, details: RegExp, trait: string])[] = [
  [/^luck$/i, /ridiculous/i, 'Ridiculous Luck'],
  [/^luck$/i, /extraordinary/i, 'Extraordinary Luck'],
  [/^(resistant|immunity)/i, /^(?=.*immun)(?=.*metabolic hazards)/is, METABOLIC_IMMUNITY],
  [/^phobia/i, /machines|technophobia/i, 'Phobia (Machines)'],
];

function nameOf({ name, notes }: WrittenTrait): string {
  const spelled = SPELLED_OUT.find(([row, wanted]) => row.test(name) && wanted.test(`${name},${notes}`))?.[2];
  // Such as "Luck, Extraordinary", "Luck (Extraordinary)" or "Neurological Disorder (Mild)".
  const [, plain = name, kind = ''] = /^([^,(]+)[,(] ?([^)]+)\)?$/.exec(name) ?? [];
  return spelled ?? [`${kind} ${plain}`, plain].find((each) => traitCalled(each)) ?? name;
}

/** Those that touch a roll in a run, as a sheet writes them, and the names of the rest. */
export function sortedTraits(
  written: readonly WrittenTrait[],
): Record<'advantages' | 'disadvantages' | 'others', string[]> {
  const rows = written.map((row) => ({ name: nameOf(row), level: row.level }));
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
