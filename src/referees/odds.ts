import { addFractions, type Fraction, fractionText, fractionValue, NEVER } from '../dice/fraction.js';
import type { Headline } from '../kit/action.js';
import type { Outcome } from '../model/checks.js';
import type { Chance, Odds } from '../model/view-parts.js';
import { exactOdds } from './exact.js';

export function chance(fraction: Fraction): Chance {
  return { probability: fractionValue(fraction), exact: fractionText(fraction) };
}

export function headlineOdds({ outcomes, risk, pool, run }: Headline): Odds {
  const odds = exactOdds(run);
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
    outcomes: possible.map(({ outcome, fraction }) => ({ ...outcome, ...chance(fraction) })),
  };
}
