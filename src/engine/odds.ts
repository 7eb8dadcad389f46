import { addFractions, type Fraction, fractionText, fractionValue, NEVER } from '../dice/fraction.js';
import { exactOdds } from './referees/exact.js';
import type { Headline } from './rule-set.js';
import type { Chance, Odds } from './view.js';

export function chance(fraction: Fraction): Chance {
  return { probability: fractionValue(fraction), exact: fractionText(fraction) };
}

export function headlineOdds({ outcomes, run }: Headline): Odds {
  const odds = exactOdds(run);
  const possible = outcomes.flatMap((outcome) => {
    const fraction = odds.get(outcome.id);
    return fraction ? [{ outcome, fraction }] : [];
  });
  const good = possible.filter(({ outcome }) => outcome.tone === 'good').map(({ fraction }) => fraction);
  return {
    ...chance(good.reduce(addFractions, NEVER)),
    outcomes: possible.map(({ outcome, fraction }) => ({ ...outcome, ...chance(fraction) })),
  };
}
