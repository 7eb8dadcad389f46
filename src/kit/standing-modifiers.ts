import type { Modifier } from '../dice/roll.js';
import type { Hacker, Node } from '../model/scenario.js';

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
