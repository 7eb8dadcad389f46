import type { Outcome } from '../../model/checks.js';
import { titled } from '../../model/words.js';

export const LEVELS = ['light', 'moderate', 'serious', 'deadly'] as const;
export type Level = (typeof LEVELS)[number];
export type Wound = Level | 'none';

export const BOXES: Record<Wound, number> = { none: 0, light: 1, moderate: 3, serious: 6, deadly: 10 };
export const FULL_MONITOR = 10;

export const WOUNDS: readonly Outcome[] = [
  { id: 'none', label: 'No damage', tone: 'bad' },
  ...LEVELS.map((id): Outcome => ({ id, label: titled(id), tone: 'good' })),
];

/** To target numbers, and taken from initiative. */
export function woundModifier(boxes: number): number {
  return Number(boxes >= BOXES.light) + Number(boxes >= BOXES.moderate) + Number(boxes >= BOXES.serious);
}

/** Each two net successes raise the level, up to Deadly. No net success is a miss. */
export function stagedUp(level: Level, net: number): Level | undefined {
  return net > 0 ? (LEVELS[LEVELS.indexOf(level) + Math.floor(net / 2)] ?? 'deadly') : undefined;
}

/** Each two successes lower it. */
export function stagedDown(level: Level, successes: number): Wound {
  return LEVELS[LEVELS.indexOf(level) - Math.floor(successes / 2)] ?? 'none';
}
