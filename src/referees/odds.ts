import { addFractions, type Fraction, fractionText, fractionValue, NEVER } from '../dice/fraction.js';
import { type Attempt, type Check, type Outcome, outcomeOf } from '../model/checks.js';
import { compiled } from '../model/compiled.js';
import type { Chance, Odds } from '../model/view-parts.js';
import { exactOdds } from './exact.js';

export function chance(fraction: Fraction): Chance {
  return { probability: fractionValue(fraction), exact: fractionText(fraction) };
}

/** For each check. The oldest makes way. */
const MOST_KEPT = 1000;

const keptFor = compiled((_: Check) => new Map<string, Odds>());

/** Odds are the dearest part of a view, and every table rolls the same few dice, so they are kept by their terms. */
export function oddsOf(attempt: Attempt): Odds {
  const kept = keptFor(attempt.check);
  const key = JSON.stringify(attempt.terms);
  const odds = kept.get(key) ?? workOutOdds(attempt);
  kept.set(key, odds);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value as string);
  return odds;
}

export function workOutOdds(attempt: Attempt): Odds {
  const { outcomes = [], risk } = attempt.check;
  const pool = attempt.check.pool?.(attempt.terms);
  const odds = exactOdds((referee) => outcomeOf(attempt, referee));
  const possible = outcomes.flatMap((outcome) => {
    const fraction = odds.get(outcome.id);
    return fraction ? [{ outcome, fraction }] : [];
  });
  const chanceOf = (counts: (outcome: Outcome) => boolean): Chance =>
    chance(
      possible
        .filter(({ outcome }) => counts(outcome))
        .map(({ fraction }) => fraction)
        .reduce(addFractions, NEVER),
    );
  return {
    ...chanceOf(({ tone }) => tone === 'good'),
    ...(risk && { risk: { label: risk.label, ...chanceOf(({ id }) => risk.outcomes.includes(id)) } }),
    ...(pool && { pool }),
    outcomes: possible.map(({ outcome: { id, label, tone }, fraction }) => ({ id, label, tone, ...chance(fraction) })),
  };
}
