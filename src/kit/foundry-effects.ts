import { sortBy } from 'es-toolkit';
import { z } from 'zod';
import { rowsOf } from './importing.js';

// Foundry stores a character without the bonuses of its items, and applies these active effects when it loads one.

const changeSchema = z.object({
  key: z.string(),
  value: z.unknown(),
  /** Foundry 12 has a number here, and Foundry 14 a word in `type`. */
  mode: z.number().optional(),
  type: z.string().optional(),
  priority: z.number().nullish(),
});

export const effectSchema = z.object({
  name: z.string().optional(),
  /** The name, before Foundry 11. */
  label: z.string().optional(),
  origin: z.string().nullish(),
  disabled: z.boolean().optional(),
  transfer: z.boolean().optional(),
  changes: rowsOf(changeSchema),
  /** The conditions that it marks, such as being prone. */
  statuses: rowsOf(z.string()),
  system: z.looseObject({ changes: rowsOf(changeSchema) }).optional(),
  flags: z.unknown().optional(),
});

export type Effect = z.output<typeof effectSchema>;

export interface Bearer {
  readonly _id?: string | null;
  readonly effects: readonly Effect[];
}

interface Operation {
  readonly type: string;
  readonly mode?: number;
  /** For a change that gives none of its own. The lowest goes first. */
  readonly priority: number;
  readonly isBonus?: boolean;
  apply(value: number, amount: number): number;
}

const OPERATIONS: readonly Operation[] = [
  { type: 'multiply', mode: 1, priority: 10, apply: (value, amount) => value * amount },
  { type: 'add', mode: 2, priority: 20, isBonus: true, apply: (value, amount) => value + amount },
  { type: 'subtract', priority: 20, isBonus: true, apply: (value, amount) => value - amount },
  { type: 'downgrade', mode: 3, priority: 30, apply: Math.min },
  { type: 'upgrade', mode: 4, priority: 40, apply: Math.max },
  { type: 'override', mode: 5, priority: 50, apply: (_, amount) => amount },
];

/** What one effect does to one value. */
export interface Change {
  readonly key: string;
  readonly effect: string;
}

interface Arithmetic extends Change {
  readonly operation: Operation;
  readonly amount: number;
  readonly priority: number;
}

/** An actor's effects. Keys are such as `stats.toughness.value` and `@skill{Notice}[die.modifier]`. */
export class Effects {
  readonly #byKey = new Map<string, Arithmetic[]>();
  readonly #uncounted = new Set<Change>();
  readonly #unreadable: Change[] = [];

  constructor(effects: readonly Effect[]) {
    for (const effect of effects) for (const change of changesOf(effect)) this.#add(nameOf(effect), change);
  }

  /** A number, after every change to it. */
  value(keys: readonly string[], stored: number): number {
    return this.#apply(keys, stored, () => true);
  }

  /** A die's own modifier. Foundry keeps the bonuses to it apart, and adds them to each roll. */
  withoutBonuses(keys: readonly string[], stored: number): number {
    return this.#apply(keys, stored, ({ isBonus }) => !isBonus);
  }

  bonus(keys: readonly string[]): number {
    return this.#apply(keys, 0, ({ isBonus }) => Boolean(isBonus));
  }

  /** What each effect adds to a value, by the effect's name. */
  bonuses(key: string): Map<string, number> {
    const sums = new Map<string, number>();
    for (const change of this.#byKey.get(key) ?? []) {
      if (!change.operation.isBonus) continue;
      sums.set(change.effect, change.operation.apply(sums.get(change.effect) ?? 0, change.amount));
      this.#uncounted.delete(change);
    }
    return sums;
  }

  /** The changes that are no arithmetic, or that nothing has asked for so far. */
  uncounted(): Change[] {
    return [...this.#unreadable, ...this.#uncounted];
  }

  #add(effect: string, { key, value, mode, type, priority }: z.output<typeof changeSchema>): void {
    const operation = OPERATIONS.find((one) => (type ? one.type === type : one.mode === (mode ?? 0)));
    const amount =
      typeof value === 'number' || (typeof value === 'string' && value.trim()) ? Number(value) : Number.NaN;
    if (!operation || !Number.isFinite(amount)) {
      this.#unreadable.push({ key: plainKey(key), effect });
      return;
    }
    const change = { key: plainKey(key), operation, amount, priority: priority ?? operation.priority, effect };
    const others = this.#byKey.get(change.key);
    if (others) others.push(change);
    else this.#byKey.set(change.key, [change]);
    this.#uncounted.add(change);
  }

  #apply(keys: readonly string[], stored: number, counts: (operation: Operation) => boolean): number {
    const changes = keys.flatMap((key) => this.#byKey.get(key) ?? []).filter(({ operation }) => counts(operation));
    let value = stored;
    for (const change of sortBy(changes, ['priority'])) {
      value = change.operation.apply(value, change.amount);
      this.#uncounted.delete(change);
    }
    return Math.floor(value);
  }
}

/**
 * Those that are switched on. Before Foundry 11, an actor held a copy of each effect that its items pass on, and only
 * the copy counted.
 */
export function effectsInForce(actor: Bearer, items: readonly Bearer[]): Effect[] {
  const copies = new Set(actor.effects.map((effect) => `${effect.origin?.split('.').at(-1)}/${nameOf(effect)}`));
  const passedOn = items.flatMap(({ _id: id, effects }) =>
    effects.filter((effect) => effect.transfer && !(id && copies.has(`${id}/${nameOf(effect)}`))),
  );
  return [...actor.effects, ...passedOn].filter(({ disabled }) => !disabled);
}

function changesOf({ changes, system }: Effect): z.output<typeof changeSchema>[] {
  return [...changes, ...(system?.changes ?? [])];
}

export function nameOf({ name, label }: Effect): string {
  return name || label || 'an unnamed one';
}

/** Without the `system.` or `data.` before its path, and with an item's type in lower case. */
function plainKey(key: string): string {
  return key
    .trim()
    .replace(/(^|\[)(system|data)\./, '$1')
    .replace(/^@\w+/, (type) => type.toLowerCase());
}
