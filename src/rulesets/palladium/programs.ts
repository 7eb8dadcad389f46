import { memoize } from 'es-toolkit';
import { z } from 'zod';
import { CatalogSection } from '../../kit/catalog-section.js';
import { withId } from '../../kit/scenario-fields.js';
import { expecting, name, oneOf, record, reference, text, toggle, typed } from '../../model/fields.js';
import type { Damage, Range } from './combat-rolls.js';
import { percentField } from './skill-roll.js';

export const KINDS = {
  decryption: 'Decryption',
  stealth: 'Stealth',
  melee: 'Melee weapon',
  ranged: 'Ranged weapon',
  ghosthack: 'Ghosthacking',
  miscellaneous: 'Miscellaneous',
} as const;

export type Kind = keyof typeof KINDS;

export const MOST_DECRYPTION = 60;
export const MOST_STEALTH = 92;
export const MOST_DICE = 10;
export const WEAPON_SIDES = [6, 8, 10];

const damageComplaint = expecting('up to 50 dice, such as 4d6, or 1d6x10');

/** Such as `4d6` or `1d6x10`. */
export const damageField: z.ZodType<string> = typed(
  (written) => written.normalize('NFKC').toLowerCase().replace(/\s/g, '').replace(/[×*]/, 'x').replace(/^d/, '1d'),
  z.string(damageComplaint).regex(/^([1-9]|[1-4]\d|50)d(4|6|8|10|12|20)(x10)?$/, damageComplaint),
);

export const damageOf: (written: string) => Damage = memoize((written: string) => {
  const [count = 1, sides = 6, times = 1] = written.split(/[dx]/).map(Number);
  return { count, sides, times };
});

/** 1D6×10 counts as ten dice. */
export function diceIn({ count, times }: Damage): number {
  return count * times;
}

export function damageText(written: string): string {
  return written.replace('d', 'D').replace('x', '×');
}

const NEEDS: Partial<Record<Kind, 'percent' | 'damage'>> = {
  decryption: 'percent',
  stealth: 'percent',
  melee: 'damage',
  ranged: 'damage',
};

export const PROGRAMS = new CatalogSection('programs', 'kind', {
  name: name.optional(),
  id: reference.optional(),
  kind: oneOf(Object.keys(KINDS) as Kind[]),
  /** A decryption program's bonus, or a stealth program's prowl. */
  percent: percentField(1, 200).optional(),
  damage: damageField.optional(),
  /** The skill of whoever wrote it, where that is not its owner. */
  programming: percentField(1, 200).optional(),
  text: text(2000).optional(),
  loaded: toggle.default(true),
});

export const programSchema = record(PROGRAMS.fields)
  .superRefine((program, context) => {
    const needed = NEEDS[program.kind];
    for (const key of ['percent', 'damage'] as const) {
      if ((key === needed) === (program[key] !== undefined)) continue;
      const message =
        key === needed
          ? `is missing; a ${program.kind} program needs it`
          : `does nothing for a ${program.kind} program; remove it`;
      context.addIssue({ code: 'custom', path: [key], message });
    }
  })
  .transform((program) => withId({ ...program, name: program.name ?? KINDS[program.kind] }));

export type Program = z.output<typeof programSchema>;

export function payload(programming: number, dice: number): number {
  return Math.ceil(programming / dice);
}

export function meleeDice(programming: number): number {
  return Math.ceil(programming / 10);
}

export function decryptionPrice(bonus: number): number {
  return bonus * 4000;
}

export function stealthPrice(percent: number): number {
  return percent * 1500;
}

/** Its maximum damage, doubled for a ranged one. */
function weaponSize(range: Range, damage: Damage): number {
  return diceIn(damage) * damage.sides * (range === 'ranged' ? 2 : 1);
}

const FIXED_SIZES: Partial<Record<Kind, number>> = { ghosthack: 50, miscellaneous: 10 };

/** What it takes of a deck's storage. Decryption and stealth take their percentage. */
export function sizeOf({ kind, percent = 0, damage }: Program): number {
  return damage ? weaponSize(kind as Range, damageOf(damage)) : (FIXED_SIZES[kind] ?? percent);
}

export function weaponPrice(range: Range, damage: Damage): number {
  return weaponSize(range, damage) * (range === 'ranged' ? 500 : 300);
}

/** The least that usable software costs. */
export const GHOSTHACK_PRICE = 50_000;

export function priceOf({ kind, percent = 0, damage }: Program): number | undefined {
  if (damage) return weaponPrice(kind as Range, damageOf(damage));
  if (kind === 'decryption') return decryptionPrice(percent);
  if (kind === 'stealth') return stealthPrice(percent);
  return kind === 'ghosthack' ? GHOSTHACK_PRICE : undefined;
}

/** The days that one try at writing each kind takes. */
export const WRITING_DAYS = { decryption: 7, stealth: 7, melee: 3, ranged: 14 } as const;

export interface Design {
  readonly kind: keyof typeof WRITING_DAYS;
  readonly programming: number;
  readonly percent: number;
  readonly sides: number;
}

/** On the Computer Programming roll to write it. Part of a step costs a whole one. */
export function writingPenalty({ kind, programming, percent, sides }: Design): number {
  const steps = WEAPON_SIDES.indexOf(sides);
  if (kind === 'decryption') return 0 - 5 * Math.ceil(percent / 5);
  if (kind === 'stealth') return 0 - 5 * Math.ceil(Math.max(0, percent - Math.floor(programming / 2)) / 10);
  return kind === 'ranged' ? -15 - 30 * steps : 0 - 15 * steps;
}
