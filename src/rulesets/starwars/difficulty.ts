import { type Opposition, type SkillDice, type Symbols, succeeded, upgraded } from './narrative-dice.js';

export const HIGHEST_LEVEL = 5;
export const SPOOF_DIFFICULTY = 2;

export const PENALTIES = ['difficulty', 'upgrade', 'setback'] as const;
export type Penalty = (typeof PENALTIES)[number];

export const COMBINING = ['alternate', ...PENALTIES] as const;
export const FAILURE_POINTS = ['per-check', 'per-symbol'] as const;
export type FailurePoints = (typeof FAILURE_POINTS)[number];

/** For the extra action in this place, from 0. By default a die and then an upgrade, as in the author's example. */
export function penaltyFor(place: number, combining: (typeof COMBINING)[number]): Penalty {
  if (combining !== 'alternate') return combining;
  return place % 2 === 0 ? 'difficulty' : 'upgrade';
}

/** What the extra actions in a check come to. Difficulty dice past five become upgrades. */
export function combiningCost(level: number, penalties: readonly Penalty[]): Record<Penalty, number> {
  const cost = { difficulty: 0, upgrade: 0, setback: 0 };
  for (const penalty of penalties) {
    const isFull = penalty === 'difficulty' && level + cost.difficulty >= HIGHEST_LEVEL;
    cost[isFull ? 'upgrade' : penalty]++;
  }
  return cost;
}

/** Dice are added before any upgrade. */
export function opposition(level: number, penalties: readonly Penalty[], upgrades: number): Opposition {
  const cost = combiningCost(level, penalties);
  const { plain, better } = upgraded(level + cost.difficulty, upgrades + cost.upgrade);
  return { difficulty: plain, challenge: better, setback: cost.setback };
}

/** The higher of the two in Ability dice, upgraded as often as the lower. */
export function skillDice(intellect: number, computers: number, upgrades = 0): SkillDice {
  const { plain, better } = upgraded(Math.max(intellect, computers), Math.min(intellect, computers) + upgrades);
  return { ability: plain, proficiency: better };
}

export function pointsFrom(symbols: Symbols, rule: FailurePoints = 'per-check'): number {
  const failure = rule === 'per-symbol' ? Math.max(1, -symbols.successes) : 1;
  return (succeeded(symbols) ? 0 : failure) + Math.floor(Math.max(0, -symbols.advantage) / 2);
}

export function canBridge(from: number, to: number): boolean {
  return to <= 2 * from;
}

/** A level 4 terminal controls an AI of up to level 3, and a level 5 any. */
export function levelToControlAi(level: number): number {
  return level <= 3 ? 4 : HIGHEST_LEVEL;
}

export function bridgePoints(from: number, to: number): number {
  return Math.max(0, to - from);
}

export function pointsHidden({ successes }: Symbols): number {
  return Math.max(0, successes);
}
