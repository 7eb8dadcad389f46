import { minBy, range } from 'es-toolkit';
import { percentileOf, sizeOf } from '../../forecast/statistics.js';
import type { Tally } from '../../forecast/tally.js';
import { type Band, middleOf } from '../difficulty.js';
import type { DifficultyScale } from './difficulty-scale.js';
import type { TimeLimit } from './time-limit.js';

/** A level of difficulty and a deadline, with what they would give as estimated from a few runs without a deadline. */
export interface Candidate {
  readonly level: number;
  readonly deadline?: number;
  readonly chance: number;
  readonly decisions: number;
}

/** What a few runs at one level showed. */
export interface Sample {
  readonly level: number;
  /** From the tightest deadline to the loosest. */
  readonly candidates: readonly Candidate[];
}

/** A deadline keeps the wins that were done by then. The GM's own stays if it costs nothing. */
export function candidatesFrom({ finishes, decisions }: Tally, level: number, limit: TimeLimit): Candidate[] {
  const runs = sizeOf(decisions);
  const rounds = [...finishes.keys()].sort((a, b) => a - b);
  const median = percentileOf(decisions, 50);
  const usual = percentileOf(finishes, 50);
  let wins = 0;
  const candidates = rounds.slice(0, -1).map((deadline) => {
    wins += finishes.get(deadline) ?? 0;
    // A run that is cut short has fewer decisions in it.
    return { level, deadline, chance: wins / runs, decisions: Math.round(median * Math.min(1, deadline / usual)) };
  });
  const deadline = limit.allowing(rounds.at(-1) ?? 0);
  return [...candidates, { level, deadline, chance: sizeOf(finishes) / runs, decisions: median }];
}

const FARTHEST_NEIGHBOR = 12;

/**
 * The level to sample next: a search for one where some deadline meets the aim, and then that one's neighbors.
 * Neighbors in `direction` come first, so that a harder run is not made from weaker defenders.
 */
export function nextLevel(
  samples: readonly Sample[],
  aim: Aim,
  scale: DifficultyScale,
  direction: 1 | -1,
): number | undefined {
  const levelsThat = (verdict: Verdict): number[] =>
    samples.filter((each) => verdictOn(each, aim) === verdict).map(({ level }) => level);
  const isNew = (level: number): boolean => samples.every((each) => each.level !== level);
  const [below, above] = [Math.max(...levelsThat('too-easy')), Math.min(...levelsThat('too-hard'))];
  const spanning = levelsThat('spans');
  if (spanning.length === 0) {
    const stride = scale.clamp(between(below, above));
    if (isNew(stride)) return stride;
    if (!Number.isFinite(below + above)) return undefined;
  }
  const remoteness = (away: number): number => Math.abs(away) * (Math.sign(away) === direction ? 1 : 6);
  const center = minBy(spanning, Math.abs) ?? below;
  return range(1, FARTHEST_NEIGHBOR + 1)
    .flatMap((away) => [away, -away])
    .sort((a, b) => remoteness(a) - remoteness(b))
    .map((away) => center + away)
    .find(
      (level) =>
        isNew(level) && scale.clamp(level) === level && (spanning.length === 0 || (below < level && level < above)),
    );
}

type Verdict = 'too-easy' | 'spans' | 'too-hard';

function verdictOn({ candidates }: Sample, aim: Aim): Verdict {
  const [least = 0, most = Number.POSITIVE_INFINITY] = aim.decisions ?? [];
  const candidate = candidates.find(({ chance }) => chance >= middleOf(aim));
  // Stronger defenders make for longer runs.
  if (!candidate || candidate.decisions > most) return 'too-hard';
  return candidate === candidates[0] || candidate.decisions < least ? 'too-easy' : 'spans';
}

/** Halves the gap, or doubles the stride while one side is still open. */
function between(below: number, above: number): number {
  if (!Number.isFinite(above)) return 2 * below + 2;
  return Number.isFinite(below) ? Math.trunc((below + above) / 2) : 2 * above - 2;
}

export interface Aim extends Band {
  /** The median number of decisions to keep within, where the band can be reached that way too. */
  readonly decisions?: readonly [least: number, most: number];
}
