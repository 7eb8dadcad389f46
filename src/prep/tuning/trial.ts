import { sum, sumBy } from 'es-toolkit';
import { type BatchWorker, tallyInParallel } from '../../forecast/parallel.js';
import { type Counts, meanOf } from '../../forecast/statistics.js';
import { addTally, emptyTally, type Player } from '../../forecast/tally.js';
import type { Facts } from '../../kit/debrief.js';
import { isHeist } from '../../model/heist.js';
import type { Scenario } from '../../model/scenario.js';

export interface TuningOptions {
  readonly workers: readonly BatchWorker[];
  /** Hears a share from 0 to 1. The search may end at any point short of 1. */
  readonly onProgress?: (share: number) => void;
  readonly signal?: AbortSignal;
}

/** A trial is played a block at a time. Each block has the same dice in every trial, so luck does not rank versions. */
const BLOCKS = [20, 80, 200, 300, 400, 500, 500, 500];

/** No version is given out on fewer. */
export const LEAST_RUNS = 600;
export const MOST_RUNS = sum(BLOCKS);

/** In decisions. The first block is enough for a sample only where runs are so long that more would drain the budget. */
const LONG_RUN = 60;
/** Starting and ending a run costs about as much as this many decisions. */
const WORK_PER_RUN = 8;
/** The crew's turns are not among a run's decisions. */
const HEIST_WEIGHT = 2;

/** The runs that one player has played of one scenario. */
export class Trial {
  readonly tally = emptyTally();
  readonly #scenario: Scenario;
  readonly #player: Player;
  readonly #blocks: { readonly runs: number; readonly finishes: Counts<number> }[] = [];
  #runs = 0;

  constructor(scenario: Scenario, player: Player = 'autopilot') {
    this.#scenario = scenario;
    this.#player = player;
  }

  get runs(): number {
    return this.#runs;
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

  /** Plays the next block, and gives the work that it took, in decisions. */
  async playOn(options: TuningOptions): Promise<number> {
    const runs = BLOCKS[this.#blocks.length] as number;
    const job = { scenario: this.#scenario, player: this.#player, runs, seed: `tuning/${this.#blocks.length}` };
    const block = await tallyInParallel(job, options.workers, { signal: options.signal });
    addTally(this.tally, block);
    this.#runs += runs;
    this.#blocks.push({ runs: this.#runs, finishes: new Map(this.tally.finishes) });
    const length = meanOf(block.decisions);
    const work = runs * (WORK_PER_RUN + length) * (isHeist(this.#scenario) ? HEIST_WEIGHT : 1);
    return this.#blocks.length === 1 && length < LONG_RUN ? work + (await this.playOn(options)) : work;
  }
}

/** The standard error. One win and one loss are added, so that all wins or all losses do not look certain. */
export function errorOf(chance: number, runs: number): number {
  const tempered = (chance * runs + 1) / (runs + 2);
  return Math.sqrt((tempered * (1 - tempered)) / runs);
}
