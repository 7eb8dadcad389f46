import { mapValues, meanBy } from 'es-toolkit';
import { DICE, netOf, type Pool, type Symbols } from './narrative-dice.js';

// The autopilot weighs hundreds of pools for one decision, so it takes their symbols to be normally distributed.

export interface RoughOdds {
  readonly success: number;
  /** The mean of the net successes, on a success. */
  readonly margin: number;
  /** The mean of the Intrusion Points from threat and Despair, less those that Triumphs remove. */
  readonly noise: number;
}

interface Spread {
  readonly mean: number;
  readonly variance: number;
}

const KINDS = Object.keys(DICE) as (keyof Pool)[];

function spreadsOf(count: (symbols: Symbols) => number): Record<keyof Pool, Spread> {
  return mapValues(DICE, ({ faces }) => {
    const counts = faces.map((face) => count(netOf([face])));
    const mean = meanBy(counts, (each) => each);
    return { mean, variance: meanBy(counts, (each) => (each - mean) ** 2) };
  });
}

const SUCCESSES = spreadsOf(({ successes }) => successes);
const THREAT = spreadsOf(({ advantage }) => -advantage);
const DESPAIR = spreadsOf(({ despairs, triumphs }) => despairs - triumphs);

export function roughOdds(pool: Pool): RoughOdds {
  const successes = totalOf(pool, SUCCESSES);
  const success = chanceOfAtLeast(successes, 1);
  return {
    success,
    margin: success > 0 ? meanSteps(successes, 1) / success : 0,
    noise: meanSteps(totalOf(pool, THREAT), 2) + totalOf(pool, DESPAIR).mean,
  };
}

function totalOf(pool: Pool, spreads: Record<keyof Pool, Spread>): Spread {
  let mean = 0;
  let variance = 0;
  for (const kind of KINDS) {
    mean += pool[kind] * spreads[kind].mean;
    variance += pool[kind] * spreads[kind].variance;
  }
  return { mean, variance };
}

/** With this slope, the logistic curve is within 0.01 of the normal one. */
const SLOPE = 1.702;

function chanceOfAtLeast({ mean, variance }: Spread, least: number): number {
  return 1 / (1 + Math.exp((SLOPE * (least - 0.5 - mean)) / Math.sqrt(variance)));
}

const MOST_STEPS = 6;

/** The mean of how many times `size` goes into the symbols. */
function meanSteps(spread: Spread, size: number): number {
  let mean = 0;
  for (let steps = 1; steps <= MOST_STEPS; steps++) mean += chanceOfAtLeast(spread, steps * size);
  return mean;
}
