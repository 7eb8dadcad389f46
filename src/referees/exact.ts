import { addWeight, combine, type Distribution, totalWeight } from '../dice/distribution.js';
import { addFractions, type Fraction, fraction, NEVER } from '../dice/fraction.js';
import type { Roll } from '../dice/roll.js';
import type { Question, Referee } from '../model/referee.js';

/** A roll on the current path, and which of its results the path takes. */
interface Branch {
  readonly results: readonly unknown[];
  /** Over `bottom`, the chance of the whole path up to and with each result. Neither is reduced. */
  readonly tops: readonly bigint[];
  readonly bottom: bigint;
  taken: number;
}

const START: Branch = { results: [], tops: [1n], bottom: 1n, taken: 0 };

/** Walks every path through a check's rolls, running the check once for each. */
class ExactReferee implements Referee {
  readonly #path: Branch[] = [];
  #depth = 0;

  /** The latest roll, which holds the chance of the path so far. */
  get last(): Branch {
    return this.#path.at(-1) ?? START;
  }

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
    this.#depth = 0;
    for (let last = this.#path.at(-1); last; last = this.#path.at(-1)) {
      if (++last.taken < last.results.length) return true;
      this.#path.pop();
    }
    return false;
  }

  #take<Result>({ results, taken }: Branch): Result {
    this.#depth++;
    return results[taken] as Result;
  }

  #branchOn(distribution: Distribution<unknown>): Branch {
    const { last } = this;
    const top = last.tops[last.taken] as bigint;
    const results: unknown[] = [];
    const tops: bigint[] = [];
    distribution.forEach((weight, result) => {
      if (weight === 0n) return;
      results.push(result);
      tops.push(top * weight);
    });
    const branch = { results, tops, bottom: last.bottom * totalWeight(distribution), taken: 0 };
    this.#path.push(branch);
    return branch;
  }
}

/** The exact chance of each possible outcome of a check. */
export function exactOdds<Outcome>(check: (referee: Referee) => Outcome): Map<Outcome, Fraction> {
  // Most paths share a denominator, so add whole numbers first and reduce only at the end.
  const sums: { readonly bottom: bigint; readonly tops: Map<Outcome, bigint> }[] = [];
  const referee = new ExactReferee();
  do {
    const outcome = check(referee);
    const { tops, bottom, taken } = referee.last;
    let sum = sums.find((other) => other.bottom === bottom);
    if (!sum) {
      sum = { bottom, tops: new Map() };
      sums.push(sum);
    }
    addWeight(sum.tops, outcome, tops[taken] as bigint);
  } while (referee.advance());

  const odds = new Map<Outcome, Fraction>();
  for (const { bottom, tops } of sums)
    tops.forEach((top, outcome) => {
      odds.set(outcome, addFractions(odds.get(outcome) ?? NEVER, fraction(top, bottom)));
    });
  return odds;
}
