import { sum, sumBy } from 'es-toolkit';
import { type BatchWorker, tallyInParallel } from '../../forecast/parallel.js';
import { type Counts, meanOf } from '../../forecast/statistics.js';
import { addTally, emptyTally } from '../../forecast/tally.js';
import type { Facts } from '../../kit/debrief.js';
import { isHeist } from '../../model/heist.js';
import type { Scenario } from '../../model/scenario.js';
import { type TuningPlayer, workOf } from './work.js';

export interface TuningOptions {
  readonly workers: readonly BatchWorker[];
  /** Hears a share from 0 to 1. The search may end at any point short of 1. */
  readonly onProgress?: (share: number) => void;
  readonly signal?: AbortSignal;
}

/** A trial is played a block at a time. Each block has the same dice in every trial, so luck does not rank versions. */
const BLOCKS = [30, 70, 200, 300, 400, 500, 500, 500];

export const MOST_RUNS = sum(BLOCKS);
/** Enough to tell what a time limit costs, or how a hasty player does. */
export const ROUGH_RUNS = 300;
const LEAST_RUNS = 600;

/** In decisions. Where runs are this long, a second block for every sample would drain the budget. */
const LONG_RUN = 60;

/** The runs that one player has played of one scenario. */
export class Trial {
  readonly tally = emptyTally();
  readonly #scenario: Scenario;
  readonly #player: TuningPlayer;
  readonly #blocks: { readonly runs: number; readonly finishes: Counts<number> }[] = [];
  #runs = 0;

  constructor(scenario: Scenario, player: TuningPlayer = 'autopilot') {
    this.#scenario = scenario;
    this.#player = player;
  }

  get runs(): number {
    return this.#runs;
  }

  /** No version is given out on fewer. A heist's runs cost several times as much. */
  get leastRuns(): number {
    return isHeist(this.#scenario) ? ROUGH_RUNS : LEAST_RUNS;
  }

  get chance(): number {
    return this.shareOf('won');
  }

  get error(): number {
    return errorOf(this.chance, this.#runs);
  }

  shareOf(fact: keyof Facts): number {
    return (this.tally.facts.get(fact) ?? 0) / this.#runs;
  }

  /** The share of runs that were won within a time limit. With `among`, of no more than that many, from the first. */
  wonWithin(limit: number, among = this.#runs): number {
    const { runs = 1, finishes = [] } = this.#blocks.findLast((block) => block.runs <= among) ?? {};
    return sumBy([...finishes], ([needed, wins]) => (needed <= limit ? wins : 0)) / runs;
  }

  /** Plays the next block, and gives the work that it took. The first is too short to stop at, unless `isPlain`. */
  async playOn(options: TuningOptions, isPlain?: () => boolean): Promise<number> {
    const runs = BLOCKS[this.#blocks.length] as number;
    const job = { scenario: this.#scenario, player: this.#player, runs, seed: `tuning/${this.#blocks.length}` };
    const block = await tallyInParallel(job, options.workers, { signal: options.signal, batchesEach: 1 });
    addTally(this.tally, block);
    this.#runs += runs;
    this.#blocks.push({ runs: this.#runs, finishes: new Map(this.tally.finishes) });
    const work = workOf(this.#scenario, this.#player, block);
    const isEnough = this.#blocks.length > 1 || meanOf(block.decisions) >= LONG_RUN || isPlain?.();
    return isEnough ? work : work + (await this.playOn(options));
  }
}

/** The standard error. One win and one loss are added, so that all wins or all losses do not look certain. */
export function errorOf(chance: number, runs: number): number {
  const tempered = (chance * runs + 1) / (runs + 2);
  return Math.sqrt((tempered * (1 - tempered)) / runs);
}
