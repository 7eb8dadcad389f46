import { combine, type Distribution, totalWeight } from '../dice/distribution.js';
import { addFractions, type Fraction, fraction, NEVER } from '../dice/fraction.js';
import type { Roll } from '../dice/roll.js';
import type { Question, Referee } from '../model/referee.js';

/** A roll on the current path, and which of its results the path takes. */
interface Branch {
  readonly results: readonly (readonly [unknown, bigint])[];
  readonly total: bigint;
  taken: number;
}

/** Walks every path through a check's rolls, running the check once for each. */
class ExactReferee implements Referee {
  readonly #path: Branch[] = [];
  #depth = 0;
  /** The chance of the path so far, not reduced. */
  top = 1n;
  bottom = 1n;

  roll<Result>(_request: unknown, roll: Roll<Result>): Result {
    return this.#take(this.#path[this.#depth] ?? this.#branchOn(roll.distribution()));
  }

  rollBoth<A, B, Result>(first: Roll<A>, second: Roll<B>, read: (a: A, b: B) => Result): Result {
    return this.#take(
      this.#path[this.#depth] ?? this.#branchOn(combine(first.distribution(), second.distribution(), read)),
    );
  }

  choose(question: Question): never {
    throw new Error(`A check has odds only if it asks nothing, but this one asked "${question.label}".`);
  }

  tell(): void {}

  /** Turns to the next path, if one is left. */
  advance(): boolean {
    [this.#depth, this.top, this.bottom] = [0, 1n, 1n];
    for (let last = this.#path.at(-1); last; last = this.#path.at(-1)) {
      if (++last.taken < last.results.length) return true;
      this.#path.pop();
    }
    return false;
  }

  #take<Result>(branch: Branch): Result {
    const [result, weight] = branch.results[branch.taken] as [Result, bigint];
    this.#depth++;
    this.top *= weight;
    this.bottom *= branch.total;
    return result;
  }

  #branchOn(distribution: Distribution<unknown>): Branch {
    const results = [...distribution].filter(([, weight]) => weight > 0n);
    const branch = { results, total: totalWeight(distribution), taken: 0 };
    this.#path.push(branch);
    return branch;
  }
}

/** The exact chance of each possible outcome of a check. */
export function exactOdds<Outcome>(check: (referee: Referee) => Outcome): Map<Outcome, Fraction> {
  // Most paths share a denominator, so add whole numbers first and reduce only at the end.
  const sums = new Map<bigint, Map<Outcome, bigint>>();
  const referee = new ExactReferee();
  do {
    const outcome = check(referee);
    const tops = sums.get(referee.bottom) ?? new Map<Outcome, bigint>();
    sums.set(referee.bottom, tops.set(outcome, (tops.get(outcome) ?? 0n) + referee.top));
  } while (referee.advance());

  const odds = new Map<Outcome, Fraction>();
  for (const [bottom, tops] of sums) {
    for (const [outcome, top] of tops)
      odds.set(outcome, addFractions(odds.get(outcome) ?? NEVER, fraction(top, bottom)));
  }
  return odds;
}
