import { maxBy, minBy } from 'es-toolkit';
import { Random } from '../../dice/random.js';
import type { RuleSet } from '../../kit/rule-set.js';
import type { Aim } from './aim.js';
import { DifficultyScale, type DifficultyStep, keyOf, type Original, type Turning } from './difficulty-scale.js';
import { excessOf } from './verdicts.js';
import { Defenses } from './versions.js';

export interface Subject extends Original {
  /** Another network for the same job. */
  redraw?(attempt: number): Original;
}

/** The caller plays each of the defenses that it is given, before it asks for the next. */
type Walk<Result> = Generator<Defenses, Result>;

/** Neighbors on a scale, one on each side of the aim. Where the scale ends short of the aim, there is only its end. */
interface Gap {
  readonly ends: readonly Defenses[];
  /** The key of the knob that jumps the gap. */
  readonly knob?: string;
}

const MOST_ATTEMPTS = 16;
const MOST_DETOURS = 4;
const FIRST_STRIDE = 3;

/** Decides which defenses are worth a sample. */
export class Exploration {
  readonly #rules: RuleSet;
  readonly #aim: Aim;
  readonly #seen = new Map<Original, Map<string, Defenses>>();

  constructor(rules: RuleSet, aim: Aim) {
    this.#rules = rules;
    this.#aim = aim;
  }

  /**
   * An attempt halves its way along a scale to the gap at the aim, and then takes detours around the knob that jumps it.
   * `isNear` tells that the band is found, and only another mix of defenses could do better.
   */
  *walk(subject: Subject, isNear: (defenses: Defenses) => boolean): Walk<void> {
    let original: Original = subject;
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      if (attempt > 0 && attempt % 2 === 0) original = subject.redraw?.(attempt / 2) ?? subject;
      let from = yield* this.#visit({ original, scenario: original.scenario, changes: [] });
      const favors = attempt === 0 ? undefined : favorsOf(attempt);
      // Weakening some defenses makes room to strengthen the others.
      if (favors && attempt > 1) {
        const scale = this.#scale(from, { favors: (kind) => !favors(kind) });
        from = yield* this.#visit(scale.at(-FIRST_STRIDE * (attempt % 4)));
      }
      const barred = new Set<string>();
      for (let detour = 0; detour <= MOST_DETOURS; detour++) {
        const { ends, knob } = yield* this.#gapOn(this.#scale(from, { favors, barred }));
        if (ends.some(isNear)) break;
        if (knob) barred.add(knob);
        const nearestFirst = ends.toSorted((a, b) => Math.abs(this.#excess(a)) - Math.abs(this.#excess(b)));
        from = nearestFirst[detour % 3 === 2 ? ends.length - 1 : 0] as Defenses;
      }
    }
  }

  #scale({ step, played }: Defenses, turning: Omit<Turning, 'played'>): DifficultyScale {
    return new DifficultyScale(this.#rules, step, { ...turning, played });
  }

  /** The gap is worked out afresh after each sample, since further runs may have moved a level across the aim. */
  *#gapOn(scale: DifficultyScale): Walk<Gap> {
    const sampled = new Map<number, Defenses>();
    for (let level = 0; ; ) {
      sampled.set(level, yield* this.#visit(scale.at(level)));
      const isEasy = (each: number): boolean => this.#excess(sampled.get(each) as Defenses) > 0;
      const levels = [...sampled.keys()];
      const hard = minBy(
        levels.filter((each) => !isEasy(each)),
        Number,
      );
      const easy = maxBy(
        levels.filter((each) => hard === undefined || each < hard),
        Number,
      );
      level = scale.clamp(between(easy, hard));
      if (!sampled.has(level)) continue;
      const ends = [easy, hard].filter((each) => each !== undefined);
      const jump = ends.length === 2 ? scale.at(maxBy(ends, Math.abs) as number).turned : undefined;
      return { ends: ends.map((each) => sampled.get(each) as Defenses), knob: jump };
    }
  }

  *#visit(step: DifficultyStep): Walk<Defenses> {
    const seen = this.#seen.get(step.original) ?? new Map<string, Defenses>();
    this.#seen.set(step.original, seen);
    const key = String(step.changes.map((change) => `${keyOf(change)}=${change.to.shown}`).sort());
    const known = seen.get(key);
    if (known) return known;
    const defenses = new Defenses(step, this.#aim.timing);
    seen.set(key, defenses);
    yield defenses;
    return defenses;
  }

  #excess(defenses: Defenses): number {
    return excessOf(this.#aim, defenses);
  }
}

/** About half of the kinds of knob, and another half for each attempt. */
function favorsOf(attempt: number): (kind: string) => boolean {
  return (kind) => Random.seeded(`${attempt}/${kind}`).pick([true, false]);
}

/** Halves the gap, or doubles the stride while one side is still open. */
function between(easy: number | undefined, hard: number | undefined): number {
  if (hard === undefined) return 2 * (easy ?? 0) + FIRST_STRIDE;
  return easy === undefined ? 2 * hard - FIRST_STRIDE : Math.trunc((easy + hard) / 2);
}
