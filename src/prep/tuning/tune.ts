import { minBy } from 'es-toolkit';
import { type BatchWorker, tallyInParallel } from '../../forecast/parallel.js';
import { type Estimate, estimate, percentileOf, sizeOf } from '../../forecast/statistics.js';
import { addTally, emptyTally, type Tally } from '../../forecast/tally.js';
import type { RuleSet } from '../../kit/rule-set.js';
import type { Draft, Scenario } from '../../model/scenario.js';
import { middleOf, missOf } from '../difficulty.js';
import { type Aim, type Candidate, candidatesFrom, nextLevel, type Sample } from './candidates.js';
import { DifficultyScale, type KnobChange } from './difficulty-scale.js';
import { type TimeLimit, timeLimitOf } from './time-limit.js';

export interface TuningOptions {
  readonly workers: readonly BatchWorker[];
  /** Hears a share from 0 to 1. The search may end at any point short of 1. */
  readonly onProgress?: (share: number) => void;
  readonly signal?: AbortSignal;
}

export interface Tuning {
  readonly changes: readonly KnobChange[];
  readonly won: Estimate;
  readonly runs: number;
  readonly decisions: number;
  /** Otherwise, this is the nearest that the search found. */
  readonly reached: boolean;
}

const SAMPLE_RUNS = 120;
const STEP_RUNS = 200;
const MOST_TRIAL_RUNS = 2400;
/** The whole search's, which keeps it to seconds. It counts runs and not time, so that a seed always gives the same result. */
const MOST_RUNS = 9000;
/** In standard errors. More than the usual two, since a trial is looked at after every step. */
const SURE = 2.5;

/**
 * Finds changes to the job, and never to the hackers or the crew, that bring the chance of winning into a band.
 * A few runs sample a level of difficulty, and show what each deadline would give. Fresh runs then test the likeliest.
 */
export async function tune(
  rules: RuleSet,
  draft: Draft,
  scenario: Scenario,
  aim: Aim,
  options: TuningOptions,
): Promise<Tuning> {
  const play = runCounter(options);
  const limit = timeLimitOf(scenario);
  const sample = (from: Scenario): Promise<Tally> => play.runs(limit.set(from, limit.most), SAMPLE_RUNS);
  const first = await sample(scenario);
  const scale = new DifficultyScale(rules, draft, scenario, new Set(first.visits.keys()));
  const samples: Sample[] = [{ level: 0, candidates: candidatesFrom(first, 0, limit) }];
  const asItStands = samples[0]?.candidates.findLast(
    ({ deadline = limit.most }) => deadline <= (limit.now ?? limit.most),
  );
  const direction = (asItStands?.chance ?? 0) > middleOf(aim) ? 1 : -1;
  const trials = new Map<Candidate, Tally>();
  const untried = (): Candidate[] =>
    samples.flatMap(({ candidates }) => candidates).filter((candidate) => !trials.has(candidate));
  const tried = (candidate: Candidate): Scenario => limit.set(scale.at(candidate.level).scenario, candidate.deadline);

  while (play.spent() < MOST_RUNS) {
    const candidate = minBy(untried(), (each) => distance(aim, each.chance, each.decisions));
    if (candidate && isPromising(aim, candidate, play.spent() / MOST_RUNS)) {
      const tally = await trial(aim, (runs) => play.runs(tried(candidate), runs));
      trials.set(candidate, tally);
      if (isInside(aim, tally) && fits(aim, medianOf(tally))) return tuningOf(aim, scale, limit, candidate, tally);
      continue;
    }
    const level = nextLevel(samples, aim, scale, direction);
    if (level === undefined) break;
    samples.push({
      level,
      candidates: candidatesFrom(await sample(scale.at(level).scenario), level, limit),
    });
  }

  const nearest = minBy([...trials.keys(), ...untried()], (candidate) => {
    const tally = trials.get(candidate);
    return tally
      ? distance(aim, chanceOf(tally), medianOf(tally))
      : distance(aim, candidate.chance, candidate.decisions) + 0.02;
  }) as Candidate;
  return tuningOf(aim, scale, limit, nearest, await play.runs(tried(nearest), MOST_TRIAL_RUNS / 2));
}

/** Each batch has a seed of its own, so that a sample's luck is not repeated in the trial that it led to. */
function runCounter({ workers, signal, onProgress }: TuningOptions): {
  runs(of: Scenario, runs: number): Promise<Tally>;
  spent(): number;
} {
  let spent = 0;
  return {
    spent: () => spent,
    async runs(scenario, runs) {
      const tally = await tallyInParallel({ scenario, runs, seed: `tuning/${spent}` }, workers, { signal });
      spent += runs;
      // Most searches end early, so the bar moves fastest at first.
      onProgress?.(1 - Math.exp((-4 * spent) / MOST_RUNS));
      return tally;
    },
  };
}

/** Plays until the chance is surely inside the band, or is unlikely to be shown so. */
async function trial(aim: Aim, play: (runs: number) => Promise<Tally>): Promise<Tally> {
  const tally = emptyTally();
  for (let runs = STEP_RUNS; runs <= MOST_TRIAL_RUNS; runs += STEP_RUNS) {
    addTally(tally, await play(STEP_RUNS));
    const chance = chanceOf(tally);
    const hopeless = missOf(aim, chance) - errorOf(chance, runs) > -SURE * errorOf(chance, MOST_TRIAL_RUNS);
    if (hopeless || isInside(aim, tally) || !fits(aim, medianOf(tally))) break;
  }
  return tally;
}

/** The search gets less choosy as it goes on. */
function isPromising(aim: Aim, { chance, decisions }: Candidate, spent: number): boolean {
  return fits(aim, decisions) && Math.abs(chance - middleOf(aim)) <= ((aim.high - aim.low) / 2) * (0.55 + spent);
}

function isInside(aim: Aim, tally: Tally): boolean {
  const chance = chanceOf(tally);
  return missOf(aim, chance) + SURE * errorOf(chance, sizeOf(tally.decisions)) <= 0;
}

/** A run of the wrong length counts as half the band off, so that it never loses to one outside the band. */
function distance(aim: Aim, chance: number, decisions: number): number {
  return Math.abs(chance - middleOf(aim)) + (fits(aim, decisions) ? 0 : (aim.high - aim.low) / 2);
}

function fits({ decisions: [least, most] = [0, Number.POSITIVE_INFINITY] }: Aim, median: number): boolean {
  return least <= median && median <= most;
}

function tuningOf(
  aim: Aim,
  scale: DifficultyScale,
  limit: TimeLimit,
  { level, deadline }: Candidate,
  tally: Tally,
): Tuning {
  const { changes } = scale.at(level);
  const [from, to] = [limit.now, deadline].map((value) => ({ value, shown: String(value ?? 'none') }));
  const runs = sizeOf(tally.decisions);
  return {
    changes:
      from && to && from.value !== to.value
        ? [...changes, { path: limit.path, label: limit.label, from, to }]
        : changes,
    won: estimate(tally.facts.get('won') ?? 0, runs),
    runs,
    decisions: medianOf(tally),
    reached: missOf(aim, chanceOf(tally)) <= 0,
  };
}

function chanceOf({ facts, decisions }: Tally): number {
  return (facts.get('won') ?? 0) / sizeOf(decisions);
}

function medianOf({ decisions }: Tally): number {
  return percentileOf(decisions, 50);
}

/** The standard error. One win and one loss are added, so that all wins or all losses do not look certain. */
function errorOf(chance: number, runs: number): number {
  const tempered = (chance * runs + 1) / (runs + 2);
  return Math.sqrt((tempered * (1 - tempered)) / runs);
}
