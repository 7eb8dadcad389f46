import type { z } from 'zod';
import { CatalogSection } from '../../kit/catalog-section.js';
import { withId } from '../../kit/scenario-fields.js';
import { name, oneOf, record, reference, toggle, typed, wholeNumber } from '../../model/fields.js';
import { titled } from '../../model/words.js';
import { LEVELS, type Level } from './damage.js';

/** The size multipliers. An Attack program's goes by its level. */
const MULTIPLIERS = {
  attack: 0,
  killjoy: 10,
  'black-hammer': 20,
  armor: 3,
  shield: 4,
  medic: 4,
  cloak: 3,
  'lock-on': 3,
  frame: 2,
};

export type Kind = keyof typeof MULTIPLIERS;
export const KINDS = Object.keys(MULTIPLIERS) as Kind[];
export const WEAPONS: readonly Kind[] = ['attack', 'killjoy', 'black-hammer'];
export const FRAME_OPERATIONS = ['scan', 'deception', 'validation'] as const;

export const HIGHEST_RATING = 30;
export const ratingField = wholeNumber(1, HIGHEST_RATING);

/** The book abbreviates a level to its first letter. */
const levelField = typed((word) => LEVELS.find((level) => level[0] === word.toLowerCase()) ?? word, oneOf(LEVELS));

export interface Design {
  readonly kind: Kind;
  readonly level: Level;
}

export function designName({ kind, level }: Design): string {
  return kind === 'attack'
    ? `${titled(level)} Attack`
    : kind === 'lock-on'
      ? 'Lock-On'
      : kind === 'black-hammer'
        ? 'Black Hammer'
        : titled(kind);
}

export const PROGRAMS = new CatalogSection('programs', 'kind', {
  name: name.optional(),
  id: reference.optional(),
  kind: oneOf(KINDS),
  rating: ratingField,
  level: levelField.default('moderate'),
  /** What a Frame repeats. */
  operation: oneOf(FRAME_OPERATIONS).default('scan'),
  loaded: toggle.default(true),
  /** A Frame with hardware of its own need not ride on the deck. */
  hardware: toggle.optional(),
  /** Of its size, in place of its kind's. */
  multiplier: wholeNumber(1, 100).optional(),
});

export const programSchema = record(PROGRAMS.fields).transform((program) =>
  withId({ ...program, name: program.name ?? designName(program) }),
);

export type Program = z.output<typeof programSchema>;

export function multiplierOf({ kind, level }: Design): number {
  return kind === 'attack' ? 2 + LEVELS.indexOf(level) : MULTIPLIERS[kind];
}

/** In Mp. */
export function programSize(rating: number, multiplier: number): number {
  return rating * rating * multiplier;
}

/** What it takes of active memory. */
export function sizeOf(program: Program): number {
  if (program.kind === 'frame' && program.hardware) return 0;
  return programSize(program.rating, program.multiplier ?? multiplierOf(program));
}

export function loadedSize(programs: readonly Program[]): number {
  return programs.reduce((sum, program) => sum + (program.loaded ? sizeOf(program) : 0), 0);
}
