import { minBy, range } from 'es-toolkit';
import { percentileOf, sizeOf } from '../forecast/statistics.js';
import type { Tally } from '../forecast/tally.js';
import { type Band, middleOf } from './difficulty.js';
import type { Ladder } from './ladder.js';

/** What a rung of the ladder would give with a deadline, going by a few runs without one. */
export interface Lead {
  readonly height: number;
  readonly deadline?: number;
  readonly chance: number;
  readonly decisions: number;
}

export interface Scouted {
  readonly height: number;
  /** From the tightest deadline to the loosest. */
  readonly leads: readonly Lead[];
}

/** A deadline keeps the wins that were done by then. `own` is the GM's, which stays if it costs nothing. */
export function leadsFrom({ finishes, decisions }: Tally, height: number, own?: number): Lead[] {
  const runs = sizeOf(decisions);
  const rounds = [...finishes.keys()].sort((a, b) => a - b);
  const median = percentileOf(decisions, 50);
  const usual = percentileOf(finishes, 50);
  let wins = 0;
  const leads = rounds.slice(0, -1).map((deadline) => {
    wins += finishes.get(deadline) ?? 0;
    // A run that is cut short has fewer decisions in it.
    return { height, deadline, chance: wins / runs, decisions: Math.round(median * Math.min(1, deadline / usual)) };
  });
  const deadline = own !== undefined && own >= (rounds.at(-1) ?? 0) ? own : undefined;
  return [...leads, { height, deadline, chance: sizeOf(finishes) / runs, decisions: median }];
}

const FARTHEST_NEIGHBOR = 12;

/**
 * Where to scout next: toward rungs whose deadlines span the aim, and then among their neighbors.
 * Those on the side that it `leans` to come first, so that a harder run is not made from weaker defenders.
 */
export function nextHeight(scouted: readonly Scouted[], aim: Aim, ladder: Ladder, leans: 1 | -1): number | undefined {
  const heightsThat = (verdict: Verdict): number[] =>
    scouted.filter((each) => verdictOn(each, aim) === verdict).map(({ height }) => height);
  const isNew = (height: number): boolean => scouted.every((each) => each.height !== height);
  const [below, above] = [Math.max(...heightsThat('too-easy')), Math.min(...heightsThat('too-hard'))];
  const spanning = heightsThat('spans');
  if (spanning.length === 0) {
    const stride = ladder.within(between(below, above));
    if (isNew(stride)) return stride;
    if (!Number.isFinite(below + above)) return undefined;
  }
  const remoteness = (away: number): number => Math.abs(away) * (Math.sign(away) === leans ? 1 : 6);
  const center = minBy(spanning, Math.abs) ?? below;
  return range(1, FARTHEST_NEIGHBOR + 1)
    .flatMap((away) => [away, -away])
    .sort((a, b) => remoteness(a) - remoteness(b))
    .map((away) => center + away)
    .find(
      (height) =>
        isNew(height) &&
        ladder.within(height) === height &&
        (spanning.length === 0 || (below < height && height < above)),
    );
}

type Verdict = 'too-easy' | 'spans' | 'too-hard';

function verdictOn({ leads }: Scouted, aim: Aim): Verdict {
  const [least = 0, most = Number.POSITIVE_INFINITY] = aim.decisions ?? [];
  const lead = leads.find(({ chance }) => chance >= middleOf(aim));
  // Stronger defenders make for longer runs.
  if (!lead || lead.decisions > most) return 'too-hard';
  return lead === leads[0] || lead.decisions < least ? 'too-easy' : 'spans';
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
