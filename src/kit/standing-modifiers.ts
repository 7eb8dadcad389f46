import type { Modifier } from '../dice/roll.js';
import type { Hacker, Node } from '../model/scenario.js';

/** A roll that a modifier can name. Its label stands alone, where a button's may run on into its target. */
export interface RollName {
  readonly id: string;
  readonly label: string;
}

export function standing(action: string, ...bearers: readonly (Hacker | Node | undefined)[]): Modifier[] {
  const modifiers: Modifier[] = [];
  for (const bearer of bearers) {
    for (const { label, value, actions } of bearer?.modifiers ?? []) {
      if (actions.length === 0 || actions.includes(action)) modifiers.push({ label, value });
    }
  }
  return modifiers;
}

/** For rolls on another scale than the game's usual one, which a modifier that names no action would swamp. */
export function namedModifiers(action: string, ...bearers: readonly (Hacker | Node | undefined)[]): Modifier[] {
  const modifiers: Modifier[] = [];
  for (const bearer of bearers) {
    for (const { label, value, actions } of bearer?.modifiers ?? [])
      if (actions.includes(action)) modifiers.push({ label, value });
  }
  return modifiers;
}
