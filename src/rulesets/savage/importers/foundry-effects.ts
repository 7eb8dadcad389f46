import { z } from 'zod';
import { rowsOf } from '../../../engine/importing.js';

// Foundry stores a character without the bonuses of its Edges, and adds these active effects when it loads one.

const change = z.object({
  key: z.string(),
  value: z.unknown(),
  /** Foundry 12 has a number here, and Foundry 14 a word in `type`. */
  mode: z.number().optional(),
  type: z.string().optional(),
});

const condition = z.object({ conditionalEffect: z.boolean().nullish() });

export const effectSchema = z.object({
  disabled: z.boolean().optional(),
  transfer: z.boolean().optional(),
  changes: rowsOf(change),
  system: condition.extend({ changes: rowsOf(change) }).optional(),
  flags: z.object({ swade: condition.optional() }).optional(),
});

export type Effect = z.output<typeof effectSchema>;

const ADD_MODE = 2;

/** Gives what the effects always add to a key, such as `stats.toughness.value` or `@Skill{Notice}[die.modifier]`. */
export function bonusesOf(effects: readonly Effect[]): (key: string) => number {
  const totals = new Map<string, number>();
  for (const { disabled, system, flags, changes } of effects) {
    if (disabled || system?.conditionalEffect || flags?.swade?.conditionalEffect) continue;
    for (const { key, value, mode, type } of [...changes, ...(system?.changes ?? [])]) {
      const amount = typeof value === 'object' ? Number.NaN : Number(value);
      if ((mode !== ADD_MODE && type !== 'add') || !Number.isFinite(amount)) continue;
      const plain = key.replace(/(^|\[)(system|data)\./, '$1').toLowerCase();
      totals.set(plain, (totals.get(plain) ?? 0) + amount);
    }
  }
  return (key) => totals.get(key.toLowerCase()) ?? 0;
}
