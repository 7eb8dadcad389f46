import type { z } from 'zod';
import type { Die } from '../dice/die.js';
import type { Tone } from '../dice/roll.js';
import type { Lazy, Referee, RollRequest } from './referee.js';
import { GM, type Option } from './vocabulary.js';

export interface Outcome extends Option {
  /** For the hacker. The good outcomes add up to the chance that an action shows. */
  readonly tone: Tone;
}

/** How results are sorted for their odds. */
export interface Outcomes<Terms, Result> {
  /** In the rule's own order. Without them, `outcome` gives numbers. */
  readonly outcomes?: readonly Outcome[];
  outcome(result: Result, terms: Terms): string | number;
}

/**
 * A rule that turns rolls into a result. Play, the odds on a button and the calculator all call this one `roll`.
 * `Terms` is plain JSON that holds all that the result rests on, since odds are kept by it.
 * `Requests` only says whose rolls they are and who watches.
 */
export interface Check<Terms = unknown, Result = unknown, Requests = unknown> extends Outcomes<Terms, Result> {
  /** It changes no state. */
  roll(terms: Terms, referee: Referee, requests: Requests): Result;
  /** A side effect worth its own figure, and the outcomes that bring it. */
  readonly risk?: { readonly label: string; readonly outcomes: readonly string[] };
  /** The dice to show, in games where they change from one roll to the next. */
  pool?(terms: Terms): readonly Die[] | undefined;
}

/** A check that somebody could make now, with its modifiers. */
export interface Attempt<Terms = unknown, Result = unknown, Requests = unknown> {
  readonly check: Check<Terms, Result, Requests>;
  readonly terms: Terms;
  readonly requests: Requests;
  /** It rests on numbers that the hacker does not know, so only the GM gets its odds. */
  readonly secret?: Lazy<boolean>;
}

export function resultOf<Terms, Result, Requests>(
  { check, terms, requests }: Attempt<Terms, Result, Requests>,
  referee: Referee,
): Result {
  return check.roll(terms, referee, requests);
}

export function outcomeOf(attempt: Attempt, referee: Referee): string | number {
  return attempt.check.outcome(resultOf(attempt, referee), attempt.terms);
}

interface Calculation<Params> {
  /** Without the rule set's prefix. */
  readonly name: string;
  /** Where the name does not read well as one. A parameter's goes in its schema's `meta`. */
  readonly title?: string;
  readonly summary: string;
  readonly params: z.ZodObject & z.ZodType<Params>;
}

/** A check as the calculator offers it. */
export interface NamedCheck<Params = unknown> extends Calculation<Params> {
  readonly check: Check;
  readonly outcomes?: readonly Outcome[];
  /** Gives the function that plays it once. */
  prepare(params: Params): (referee: Referee) => string | number;
}

interface Naming<Params, Terms, Result, Requests> extends Calculation<Params> {
  readonly check: Check<Terms, Result, Requests>;
  setUp(params: Params): NoInfer<{ readonly terms: Terms; readonly requests: Requests }>;
  /** Where the calculator sorts the results otherwise than a button does. */
  readonly sorting?: NoInfer<Outcomes<Terms, Result>>;
}

export function namedCheck<Params, Terms, Result, Requests>(
  naming: Naming<Params, Terms, Result, Requests>,
): NamedCheck {
  const { name, title, summary, params, check, setUp, sorting = check } = naming;
  const prepare: NamedCheck<Params>['prepare'] = (given) => {
    const { terms, requests } = setUp(given);
    return (referee) => sorting.outcome(check.roll(terms, referee, requests), terms);
  };
  return { name, title, summary, params, check, outcomes: sorting.outcomes, prepare };
}

export interface Formula<Params = unknown> extends Calculation<Params> {
  calculate(params: Params): number | string;
}

/** Infers `calculate`'s parameters from their schema. */
export function formula<Params>(definition: Formula<Params>): Formula {
  return definition;
}

/** For a roll outside any run, which has nothing to hide. */
export function inTheOpen(label: string, help: string): RollRequest {
  return { actor: GM, label, help, witnesses: 'everyone' };
}
