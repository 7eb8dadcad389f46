import type { Sheet } from '../sheet.js';
import type { Game } from '../state.js';
import { netStrength, strengthOn } from './effects.js';
import { conditionOf, recordOf, runsOwn } from './scene.js';
import { type Target, USUAL_PACE } from './targets.js';

// Movement, for the targets to which the scenario gives a `distance`.

/** In inches a turn, after Sloth, Speed and Entangle. */
export function paceOf(game: Game, mover: Target | Sheet): number {
  if (strengthOn(game, mover.id, 'entangle') > 0) return 0;
  const doublings = netStrength(game, mover.id, 'sloth-speed', undefined, Number(runsOwn(game, mover, 'sloth-speed')));
  return Math.ceil(('pace' in mover ? mover.pace : USUAL_PACE) * 2 ** doublings);
}

/** Nothing, where its position is the GM's to keep. */
export function distanceOf(game: Game, target: Target): number | undefined {
  if (target.distance === undefined) return undefined;
  return Math.max(0, target.distance - (conditionOf(game, target).advanced ?? 0));
}

/** Inches below zero bring it nearer. */
export function moveAway(game: Game, target: Target, inches: number): void {
  const now = distanceOf(game, target);
  if (now !== undefined) recordOf(game, target).advanced = (target.distance as number) - Math.max(0, now + inches);
}
