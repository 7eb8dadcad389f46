import type { Band } from '../difficulty.js';

/** The band comes first. The wishes after `timing` are met where the band can be reached that way too. */
export interface Aim extends Band {
  readonly timing: Timing;
  /** Bounds on the median. */
  readonly decisions?: readonly [least: number, most: number];
  /** The decisions that nine runs in ten take at least. */
  readonly shortest?: number;
  /** The least chance of being harmed, or else of being located. */
  readonly danger?: number;
  /** The least by which the autopilot's chance is above a hasty player's. */
  readonly lead?: number;
}

/**
 * What the time limit is for.
 * - `fine`: it may trim the chance, by `CLOCK_ALLOWANCE` at most.
 * - `written`: the GM's own may be lengthened, and is never shortened or taken off. Without one, this is `fine`.
 * - `fixed`: it stays as it is, and a job without one gains none.
 * - `race`: it should lose many of the runs.
 */
export type Timing = 'fine' | 'written' | 'fixed' | 'race';

/** The most that taking the time limit off may add to the chance of winning, unless the run is a race. */
export const CLOCK_ALLOWANCE = 0.15;
