import { clamp, minBy } from 'es-toolkit';
import type { Timing } from './aim.js';
import type { DifficultyStep, KnobChange } from './difficulty-scale.js';
import { type TimeLimit, timeLimitOf } from './time-limit.js';
import { Trial } from './trial.js';

/** One setting of the knobs. Its runs with no time limit show what every limit would give. */
export class Defenses {
  readonly step: DifficultyStep;
  readonly limit: TimeLimit;
  readonly timing: Timing;
  /** Time does not run out in this version, unless the limit is fixed. */
  readonly untimed: Version;
  /** The version that tells whether these defenses are too weak or too strong. */
  readonly gauge: Version;
  /** With no time limit, so that it tells about all of them. */
  readonly hasty: Trial;
  readonly #versions = new Map<number | undefined, Version>();

  constructor(step: DifficultyStep, timing: Timing) {
    this.step = step;
    this.limit = timeLimitOf(step.scenario);
    const { now, off, farOff } = this.limit;
    this.timing = timing === 'written' && now === undefined ? 'fine' : timing;
    this.untimed = this.#with({ fine: off, written: farOff, fixed: now, race: farOff }[this.timing]);
    this.hasty = new Trial(this.limit.set(step.scenario, this.untimed.limit), 'hasty');
    this.gauge = this.timing === 'written' ? this.#with(now) : this.untimed;
  }

  /** The ids of the nodes that the autopilot worked on. */
  get played(): ReadonlySet<string> {
    return new Set(this.untimed.trial.tally.visits.keys());
  }

  /** Those that the timing lets the GM be given. Only a limit at which some run finished differs from a shorter one. */
  versions(): Version[] {
    if (this.timing === 'fixed') return [this.gauge];
    const { now, farOff } = this.limit;
    const shortest = this.timing === 'written' ? (now as number) : 1;
    const limits = [...this.untimed.trial.tally.finishes.keys()].filter((each) => shortest <= each && each < farOff);
    const unchanged = now !== undefined || this.timing === 'fine' ? [now] : [];
    // Sorted, since a tally's order depends on which worker answered first.
    return [...new Set([...unchanged, ...limits.sort((a, b) => b - a)])].map((limit) => this.#with(limit));
  }

  /**
   * A limit keeps the wins that were done by then. An autopilot may also play otherwise in a hurry, and the nearest limit
   * that has been played shows by how much, against the same dice without it.
   */
  chanceWithin(limit: number): number {
    const untimed = this.untimed.trial;
    const timed = [...this.#versions.values()].filter((each) => each !== this.untimed && each.trial.runs > 0);
    const near = minBy(timed, (each) => Math.abs((each.limit as number) - limit));
    const hurry = near ? near.trial.chance - untimed.wonWithin(near.limit as number, near.trial.runs) : 0;
    return clamp(untimed.wonWithin(limit) + hurry, 0, 1);
  }

  #with(limit: number | undefined): Version {
    const version = this.#versions.get(limit) ?? new Version(this, limit);
    this.#versions.set(limit, version);
    return version;
  }
}

/** Defenses and a time limit: a whole scenario, with all that has been seen of it. */
export class Version {
  readonly defenses: Defenses;
  readonly limit?: number;
  readonly trial: Trial;

  constructor(defenses: Defenses, limit: number | undefined) {
    this.defenses = defenses;
    this.limit = limit;
    this.trial = new Trial(defenses.limit.set(defenses.step.scenario, limit));
  }

  /** Its own runs, or while it has too few, those without a time limit. */
  get evidence(): Trial {
    const untimed = this.defenses.untimed.trial;
    return this.trial.runs >= Math.min(untimed.runs, this.trial.leastRuns) ? this.trial : untimed;
  }

  get chance(): number {
    return this.evidence === this.trial ? this.trial.chance : this.defenses.chanceWithin(this.limit as number);
  }

  get hastyChance(): number | undefined {
    const { hasty } = this.defenses;
    return hasty.runs > 0 ? hasty.wonWithin(this.limit ?? Number.POSITIVE_INFINITY) : undefined;
  }

  /** What taking the time limit off adds to the chance. */
  get clockCost(): number {
    return this.defenses.untimed.chance - this.chance;
  }

  get changes(): readonly KnobChange[] {
    const { path, label, now } = this.defenses.limit;
    const { changes } = this.defenses.step;
    const shown = (value?: number) => ({ value, shown: String(value ?? 'none') });
    return now === this.limit ? changes : [...changes, { path, label, from: shown(now), to: shown(this.limit) }];
  }
}
