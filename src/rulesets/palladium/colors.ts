import { mapValues } from 'es-toolkit';
import type { z } from 'zod';
import type { Modifier } from '../../dice/roll.js';
import { oneOf, typed } from '../../model/fields.js';
import { titled } from '../../model/words.js';

const PENALTIES = {
  white: 0,
  blue: -5,
  green: -10,
  orange: -15,
  purple: -20,
  yellow: -25,
  brown: -30,
  grey: -45,
  red: -50,
  black: -60,
} as const;

export type Color = keyof typeof PENALTIES;

export const COLORS = Object.keys(PENALTIES) as Color[];

/** The author's table has "Gary". */
export const colorField: z.ZodType<Color> = typed((word) => word.replace(/^g(ray|ary)$/i, 'grey'), oneOf(COLORS));

/** White is 0 and Black is 9. */
export function rowOf(color: Color): number {
  return COLORS.indexOf(color);
}

export function worsened(color: Color, steps: number): Color {
  return steps === 0 ? color : (COLORS[rowOf(color) + steps] ?? 'black');
}

/** Who usually runs a node of this color, and how they guard it. */
export function reputationOf(color: Color): string {
  const row = rowOf(color);
  if (row >= rowOf('grey')) return 'armies and laboratories, with the best ICE';
  if (row >= rowOf('purple')) return 'corporations, with ICE that may be lethal';
  return color === 'orange' ? 'most systems, with tracers or non-lethal ICE' : 'small sites, with little but passwords';
}

export function byColor<Value>(valueFor: (color: Color) => Value): Record<Color, Value> {
  return mapValues(PENALTIES, (_, color) => valueFor(color));
}

const MODIFIERS = byColor((color): Modifier => ({ label: titled(color), value: PENALTIES[color] }));

export function colorPenalty(color: Color): Modifier {
  return MODIFIERS[color];
}
