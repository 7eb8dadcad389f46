import { maxBy, sortBy } from 'es-toolkit';
import type { Scenario } from '../model/scenario.js';
import type { Candidate, Decision, DecisionCommand, DecisionRecord } from '../views/decisions.js';
import { type BatchWorker, tallyInParallel } from './parallel.js';
import { type Estimate, estimate, sizeOf } from './statistics.js';
import type { Job } from './tally.js';

// Looking back on a finished run, with forecasts from its snapshots. This loads no rules, so a page can use it.

export interface Review {
  /** The chance of winning before each decision, with the autopilot playing on. */
  readonly chances: readonly Estimate[];
  /** Absent where no decision moved the chance clearly toward the result. */
  readonly turningPoint?: TurningPoint;
}

export interface TurningPoint {
  /** Among the record's decisions. */
  readonly place: number;
  readonly before: Estimate;
  /** Once the choice was made, and before its dice. */
  readonly chosen: Estimate;
  readonly after: Estimate;
  /** The choice was clearly worse or better than the autopilot's even by what the player knew. */
  readonly wasForeseeable: boolean;
}

export interface BestMove {
  readonly chosen: Estimate;
  /** The best of the other moves, if there was any. */
  readonly rival?: Rated;
}

interface Rated extends Candidate {
  readonly chance: Estimate;
}

export interface Forecasters {
  readonly workers: readonly BatchWorker[];
  readonly signal?: AbortSignal;
}

/** Within 5 points. Each decision gets the same dice, so that the line moves only where the run did. */
export const RUNS_A_DECISION = 400;
const RUNS_TO_SHORTLIST = 80;
const SHORTLIST = 3;
const RUNS_TO_COMPARE = 800;

/** A smaller swing is no turning point, however sure it is. */
const LEAST_SWING = 0.1;

export async function reviewRun(
  record: DecisionRecord,
  forecasters: Forecasters,
  onProgress?: (chances: readonly Estimate[]) => void,
): Promise<Review> {
  const chances: Estimate[] = [];
  for (const decision of record.decisions) {
    chances.push(await chanceAt(record, decision, forecasters, { runs: RUNS_A_DECISION }));
    onProgress?.([...chances]);
  }
  const swing = widestSwing(record, chances);
  if (!swing) return { chances };
  const decision = record.decisions[swing.place] as Decision;
  const tried = (imagined: boolean, command?: DecisionCommand): Promise<Estimate> =>
    chanceAt(record, decision, forecasters, {
      runs: RUNS_A_DECISION,
      tryout: { actor: decision.actor, command, imagined },
    });
  const { command } = decision.chosen;
  const chosen = await tried(false, command);
  const wasForeseeable =
    movesToward(record.won, swing.before, chosen) &&
    movesToward(record.won, await tried(true), await tried(true, command));
  return { chances, turningPoint: { ...swing, chosen, wasForeseeable } };
}

/** Whether the chance clearly rose, in a run that was won, or fell, in one that was lost. */
export function movesToward(won: boolean, from: Estimate, to: Estimate): boolean {
  return differ(from, to) && to.probability > from.probability === won;
}

/** Toward the result: the steepest rise in a run that was won, and the steepest fall in one that was lost. */
function widestSwing(
  { won, wasStopped }: DecisionRecord,
  chances: readonly Estimate[],
): Pick<TurningPoint, 'place' | 'before' | 'after'> | undefined {
  const result = { probability: Number(won), low: Number(won), high: Number(won) };
  const swings = chances.flatMap((before, place) => {
    const after = chances[place + 1] ?? (wasStopped ? undefined : result);
    return after && differ(before, after) ? [{ place, before, after }] : [];
  });
  const widthOf = ({ before, after }: (typeof swings)[number]): number =>
    (after.probability - before.probability) * (won ? 1 : -1);
  const widest = maxBy(swings, widthOf);
  return widest && widthOf(widest) >= LEAST_SWING ? widest : undefined;
}

/**
 * By what the player knew. It tries every other move a little, and then the likeliest of them on fresh dice, so that
 * luck in the first trial counts for nothing.
 */
export async function bestMoveAt(record: DecisionRecord, place: number, forecasters: Forecasters): Promise<BestMove> {
  const decision = record.decisions[place] as Decision;
  const { actor, others, chosen } = decision;
  const chanceOf = ({ command }: Candidate, runs: number): Promise<Estimate> =>
    chanceAt(record, decision, forecasters, { runs, seed: `best/${runs}`, tryout: { actor, command, imagined: true } });
  const ranked = async (candidates: readonly Candidate[], runs: number): Promise<Rated[]> => {
    const rated: Rated[] = [];
    for (const candidate of candidates) rated.push({ ...candidate, chance: await chanceOf(candidate, runs) });
    return sortBy(rated, [({ chance }) => -chance.probability]);
  };
  const shortlist = others.length > SHORTLIST ? await ranked(others, RUNS_TO_SHORTLIST) : others;
  const [rival] = await ranked(shortlist.slice(0, SHORTLIST), RUNS_TO_COMPARE);
  return { chosen: await chanceOf(chosen, RUNS_TO_COMPARE), rival };
}

/** Whether the gap between two estimates is more than the noise in both. */
export function differ(one: Estimate, other: Estimate): boolean {
  const [lower, upper] = one.probability < other.probability ? [one, other] : [other, one];
  const noise = Math.hypot(lower.high - lower.probability, upper.probability - upper.low);
  return upper.probability - lower.probability > noise;
}

async function chanceAt(
  { scenarios }: DecisionRecord,
  { scenario, from }: Decision,
  { workers, signal }: Forecasters,
  trial: Pick<Job, 'runs' | 'tryout'> & { readonly seed?: string },
): Promise<Estimate> {
  const job = { scenario: scenarios[scenario] as Scenario, from, seed: 'review', ...trial };
  const { facts, decisions } = await tallyInParallel(job, workers, { signal });
  return estimate(facts.get('won') ?? 0, Math.max(1, sizeOf(decisions)));
}
