import { minBy } from 'es-toolkit';
import { type Estimate, estimate, percentileOf } from '../../forecast/statistics.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { isHeist } from '../../model/heist.js';
import type { Draft } from '../../model/scenario.js';
import { missOf } from '../difficulty.js';
import type { Aim } from './aim.js';
import type { KnobChange } from './difficulty-scale.js';
import { Exploration, type Subject } from './exploration.js';
import { errorOf, MOST_RUNS, ROUGH_RUNS, type Trial, type TuningOptions } from './trial.js';
import {
  distanceOf,
  doubtfulTrial,
  isAllowed,
  isPlainlyOff,
  isPromising,
  laggingHasty,
  plainlyLacksLead,
  shortfallOf,
} from './verdicts.js';
import type { Defenses, Version } from './versions.js';
import { workToSetUp } from './work.js';

export type { TuningOptions };

/** Every figure is from runs of the very scenario that the changes make. */
export interface Tuning {
  /** What the changes are made to: the subject's draft, or one that it redrew. */
  readonly draft: Draft;
  readonly changes: readonly KnobChange[];
  readonly won: Estimate;
  readonly runs: number;
  /** The middle fifth of the runs. A median alone would mislead where runs are either short or long. */
  readonly decisions: readonly [low: number, high: number];
  /** Otherwise, this is the nearest that the search saw. */
  readonly reached: boolean;
}

/** In work, and about 2.5 s of one processor's time. */
const BUDGET = 1_150_000;
/** Until this share of the budget is spent, a version has to meet every wish. A narrow band needs more for its proof, and so does a heist. */
const CHOOSY = { lone: { wide: 0.75, narrow: 0.3 }, heist: { wide: 0.3, narrow: 0.15 } };
const NARROW_BAND = 0.12;
/** The share by which checking the nearest versions may overrun the budget. */
const OVERRUN = 0.15;
/** In standard errors. While the overrun lasts, a version that is nearer than this to an edge is played on. */
const CLOSE_CALL = 1.5;

/** Finds changes to the job, and never to the hackers or the crew, that bring the chance of winning into a band. */
export async function tune(rules: RuleSet, subject: Subject, aim: Aim, options: TuningOptions): Promise<Tuning> {
  const search = new Search(aim, options);
  const version = (await search.proven(rules, subject)) ?? (await search.nearest());
  const { tally, runs, chance } = version.trial;
  return {
    draft: version.defenses.step.original.draft,
    changes: version.changes,
    won: estimate(tally.facts.get('won') ?? 0, runs),
    runs,
    decisions: [Math.floor(percentileOf(tally.decisions, 40)), Math.ceil(percentileOf(tally.decisions, 60))],
    reached: missOf(aim, chance) <= 0,
  };
}

/** Spends the budget: on the most promising version while there is one, and otherwise on a sample of new defenses. */
class Search {
  readonly #aim: Aim;
  readonly #options: TuningOptions;
  readonly #sampled: Defenses[] = [];
  /** A share of the budget. */
  #spent = 0;

  constructor(aim: Aim, options: TuningOptions) {
    this.#aim = aim;
    this.#options = options;
  }

  /** A version that is surely inside the band, if the budget finds one. */
  async proven(rules: RuleSet, subject: Subject): Promise<Version | undefined> {
    const aim = this.#aim;
    const walk = new Exploration(rules, aim).walk(subject, (defenses) => this.#promising([defenses]).length > 0);
    const choosy =
      CHOOSY[isHeist(subject.scenario) ? 'heist' : 'lone'][aim.high - aim.low < NARROW_BAND ? 'narrow' : 'wide'];
    let canExplore = true;
    while (this.#spent < 1) {
      const isChoosy = canExplore && this.#spent < choosy;
      // Some games cut a share of runs short whatever the defenses, and that must not cost the other wishes.
      const wishes = this.#spent < choosy / 2 ? aim : { ...aim, shortest: undefined };
      const open = this.#promising(this.#sampled).filter((each) => !isChoosy || shortfallOf(wishes, each) === 0);
      const best = minBy(open, (each) => this.#rank(each));
      if (best) {
        const trial = (isChoosy && laggingHasty(aim, best)) || doubtfulTrial(aim, best);
        if (!trial) return best;
        await this.#play(trial, () => trial === best.defenses.hasty && plainlyLacksLead(aim, best));
      } else if (canExplore) {
        const { value: defenses } = walk.next();
        if (defenses) await this.#sample(defenses);
        else canExplore = false;
      } else break;
    }
    return undefined;
  }

  /** A version that only looks nearest is played on, until one is nearest by enough runs of its own. */
  async nearest(): Promise<Version> {
    for (;;) {
      const hasTime = this.#spent < 1 + OVERRUN;
      const allowed = this.#sampled.flatMap((each) => each.versions()).filter((each) => isAllowed(this.#aim, each));
      const measured = allowed.filter((each) => !unmeasuredTrial(each));
      const best =
        minBy(hasTime || measured.length === 0 ? allowed : measured, (each) => riskOf(this.#aim, each)) ??
        (this.#sampled[0] as Defenses).untimed;
      const trial = unmeasuredTrial(best) ?? (hasTime && isCloseCall(this.#aim, best) && best.trial);
      if (!trial) return best;
      await this.#play(trial);
    }
  }

  #promising(among: readonly Defenses[]): Version[] {
    return among
      .flatMap((defenses) => defenses.versions())
      .filter(
        (each) => isPromising(this.#aim, each, this.#spent) && doubtfulTrial(this.#aim, each)?.runs !== MOST_RUNS,
      );
  }

  /** Lower is better. The wishes count most while the budget lasts, and then being quick to prove. */
  #rank(version: Version): number {
    const { low, high } = this.#aim;
    const offCenter = distanceOf(this.#aim, version) / (high - low);
    const isLeadUnknown = this.#aim.lead && version.hastyChance === undefined;
    const shortfall = shortfallOf(this.#aim, version) + (isLeadUnknown ? 0.5 : 0);
    const patience = Math.max(0, 1 - this.#spent) ** 2;
    return 3 * patience * shortfall + offCenter + retimingOf(version) - (0.5 * version.evidence.runs) / MOST_RUNS;
  }

  async #sample(defenses: Defenses): Promise<void> {
    this.#spent += workToSetUp(defenses.step.scenario) / BUDGET;
    await this.#play(defenses.gauge.trial, () => isPlainlyOff(this.#aim, defenses));
    if (defenses.untimed !== defenses.gauge) await this.#play(defenses.untimed.trial);
    this.#sampled.push(defenses);
  }

  async #play(trial: Trial, isPlain?: () => boolean): Promise<void> {
    this.#spent += (await trial.playOn(this.#options, isPlain)) / BUDGET;
    // Most searches end early, so the bar moves fastest at first.
    this.#options.onProgress?.(1 - Math.exp(-3 * this.#spent));
  }
}

/** A time limit had better stay as it is, or near it. */
function retimingOf({ limit, defenses }: Version): number {
  const { now } = defenses.limit;
  if (limit === now) return 0;
  return 0.1 * Math.max(1, now && limit ? limit / now : 1);
}

/** Outside the band, how far. Inside, it is negative, and lower for a version that more runs have put there. */
function riskOf(aim: Aim, { chance, trial }: Version): number {
  const miss = missOf(aim, chance);
  return miss > 0 ? miss : miss / errorOf(chance, Math.max(trial.runs, ROUGH_RUNS));
}

function isCloseCall(aim: Aim, { trial }: Version): boolean {
  return trial.runs < MOST_RUNS && Math.abs(missOf(aim, trial.chance)) < CLOSE_CALL * trial.error;
}

/** What the time limit costs has to be known too, where there is an allowance for it. */
function unmeasuredTrial({ trial, defenses }: Version): Trial | undefined {
  if (trial.runs < trial.leastRuns) return trial;
  const untimed = defenses.untimed.trial;
  return defenses.timing === 'fine' && untimed.runs < ROUGH_RUNS ? untimed : undefined;
}
