import { minBy } from 'es-toolkit';
import { DIFFICULTIES } from '../model/scenario.js';

export type Difficulty = (typeof DIFFICULTIES)[number];

/** The chances of winning that will do. */
export interface Band {
  readonly low: number;
  readonly high: number;
}

export const BANDS: Readonly<Record<Difficulty, Band>> = {
  easy: { low: 0.85, high: 0.99 },
  standard: { low: 0.6, high: 0.8 },
  hard: { low: 0.3, high: 0.55 },
  deadly: { low: 0.03, high: 0.25 },
};

const POINTS_EITHER_WAY = 5;

export function bandAround(percent: number): Band {
  return { low: (percent - POINTS_EITHER_WAY) / 100, high: (percent + POINTS_EITHER_WAY) / 100 };
}

export function middleOf({ low, high }: Band): number {
  return (low + high) / 2;
}

/** How far a chance is outside the band. Inside, it is negative. */
export function missOf({ low, high }: Band, chance: number): number {
  return Math.max(low - chance, chance - high);
}

export function difficultyOf(chance: number): Difficulty {
  return minBy(DIFFICULTIES, (difficulty) => missOf(BANDS[difficulty], chance)) as Difficulty;
}
