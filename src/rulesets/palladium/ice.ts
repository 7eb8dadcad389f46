import type { z } from 'zod';
import { type Cataloged, CatalogSection } from '../../kit/catalog-section.js';
import { compiled } from '../../model/compiled.js';
import { name, oneOf, record, toggle, typed, wholeNumber } from '../../model/fields.js';
import type { Catalog } from '../../model/scenario.js';
import { slug } from '../../model/words.js';
import { type Color, colorField, rowOf } from './colors.js';
import { RANGES, type Range } from './combat-rolls.js';
import { damageField } from './programs.js';

/** Combat ICE and administrators strike V.D.C., a tracer T.D.C., and a wrecker the deck's D.T.C. */
export const ICE_KINDS = ['combat', 'tracer', 'wrecker', 'administrator'] as const;

export const ICE = new CatalogSection('ice', 'kind', {
  kind: oneOf(ICE_KINDS).default('combat'),
  name: name.optional(),
  color: colorField.optional(),
  vdc: wholeNumber(1, 10_000).optional(),
  bonus: wholeNumber(-20, 50).optional(),
  actions: wholeNumber(1, 10).optional(),
  damage: damageField.optional(),
  lethal: toggle.optional(),
  range: oneOf(RANGES).optional(),
});

/** A bare kind is enough: the color of the node where it meets the intruder gives the rest. */
export const iceSchema = typed((word) => ({ kind: word }), record(ICE.fields));

export type Ice = z.output<typeof iceSchema>;

const catalogedIce = compiled((catalog: Catalog) => {
  const words = [...ICE_KINDS, ...ICE.namesIn({ catalog })];
  return new Map(words.map((kind) => [slug(kind), iceSchema.parse(ICE.filled({ catalog }, { kind }))]));
});

/** What the scenario's catalog has under this name, if anything. */
export function iceNamed({ catalog }: Cataloged, called: string): Ice | undefined {
  return catalog && catalogedIce(catalog).get(slug(called));
}

/** For ICE that the rules bring in, which the GM's catalog may have changed. */
export function stockIceOf({ catalog }: Cataloged, kind: Ice['kind']): Ice {
  return (catalog && catalogedIce(catalog).get(kind)) ?? { kind };
}

export interface IceNumbers {
  readonly vdc: number;
  readonly bonus: number;
  readonly actions: number;
  readonly damage: string;
  readonly lethal: boolean;
  readonly range: Range;
  /** Counts only under Net Combat. */
  readonly iq: number;
}

export function numbersOf(ice: Ice, where: Color): IceNumbers {
  const row = rowOf(ice.color ?? where);
  // T.D.C. is about twice V.D.C., and a trace needs no closing in.
  const traces = ice.kind === 'tracer';
  const harms = ice.kind === 'combat' || ice.kind === 'administrator';
  return {
    vdc: ice.vdc ?? (10 + 5 * row) * (ice.kind === 'administrator' ? 2 : 1),
    bonus: ice.bonus ?? Math.floor(row / 2),
    actions: ice.actions ?? 2,
    damage: ice.damage ?? (traces ? `${3 + Math.floor(row / 2)}d10` : `${1 + Math.floor(row / 3)}d6`),
    lethal: harms && (ice.lethal ?? row >= rowOf('brown')),
    range: ice.range ?? (traces ? 'ranged' : 'melee'),
    iq: 10 + row,
  };
}
