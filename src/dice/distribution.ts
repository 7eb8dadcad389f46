import { fraction } from './fraction.js';

/** Each possible result with its weight. A result's chance is its share of all the weights. */
export type Distribution<Result> = ReadonlyMap<Result, bigint>;

export function tally<Result>(weighted: Iterable<readonly [Result, bigint]>): Distribution<Result> {
  const weights = new Map<Result, bigint>();
  for (const [result, weight] of weighted) addWeight(weights, result, weight);
  return weights;
}

export function certainly<Result>(result: Result): Distribution<Result> {
  return new Map([[result, 1n]]);
}

export function plainDie(sides: number): Distribution<number> {
  const weights = new Map<number, bigint>();
  for (let face = 1; face <= sides; face++) weights.set(face, 1n);
  return weights;
}

/** Every total from `cap` up counts as `cap`, which makes the endless tail one exact term. */
export function explodingDie(sides: number, cap: number): Distribution<number> {
  const throws = Math.max(1, Math.ceil(cap / sides));
  const weighted: [number, bigint][] = [];
  for (let aces = 0; aces < throws; aces++) {
    const weight = BigInt(sides) ** BigInt(throws - aces - 1);
    for (let face = 1; face < sides; face++) weighted.push([Math.min(aces * sides + face, cap), weight]);
  }
  return tally([...weighted, [cap, 1n]]);
}

export function mapResults<From, To>(from: Distribution<From>, read: (result: From) => To): Distribution<To> {
  const weights = new Map<To, bigint>();
  for (const [result, weight] of from) addWeight(weights, read(result), weight);
  return weights;
}

/** The result of two independent rolls taken together. */
export function combine<A, B, Result>(
  first: Distribution<A>,
  second: Distribution<B>,
  join: (a: A, b: B) => Result,
): Distribution<Result> {
  const weights = new Map<Result, bigint>();
  // Every exact chance is spent here, and forEach makes no pair for each entry.
  first.forEach((aWeight, a) => {
    second.forEach((bWeight, b) => {
      addWeight(weights, join(a, b), aWeight * bWeight);
    });
  });
  return weights;
}

/** For faces that are whole numbers close together. Totals are kept in a list, which is far quicker than `combine`. */
export function sumOf(dice: readonly Distribution<number>[], cap = Number.POSITIVE_INFINITY): Distribution<number> {
  let least = 0;
  let weights = [1n];
  for (const die of dice) {
    let lowest = Number.POSITIVE_INFINITY;
    for (const face of die.keys()) lowest = Math.min(lowest, face);
    const nextLeast = Math.min(least + lowest, cap);
    const next: bigint[] = [];
    die.forEach((faceWeight, face) => {
      for (let from = 0; from < weights.length; from++) {
        const to = Math.min(least + from + face, cap) - nextLeast;
        next[to] = (next[to] ?? 0n) + (weights[from] ?? 0n) * faceWeight;
      }
    });
    least = nextLeast;
    weights = next;
  }
  const totals = new Map<number, bigint>();
  weights.forEach((weight, place) => {
    if (weight > 0n) totals.set(least + place, weight);
  });
  return totals;
}

export function totalWeight(distribution: Distribution<unknown>): bigint {
  let total = 0n;
  for (const weight of distribution.values()) total += weight;
  return total;
}

/** How many of `count` like dice hit, by the binomial theorem. */
export function hitsAmong<Face>(
  count: number,
  die: Distribution<Face>,
  hits: (face: Face) => boolean,
): Distribution<number> {
  const each = mapResults(die, hits);
  const { top: hit, bottom } = fraction(each.get(true) ?? 0n, totalWeight(each));
  const weights = new Map<number, bigint>();
  let ways = 1n;
  for (let made = 0n, left = BigInt(count); left >= 0n; left--) {
    weights.set(Number(made), ways * hit ** made * (bottom - hit) ** left);
    ways = (ways * left) / ++made;
  }
  return weights;
}

export function addWeight<Result>(weights: Map<Result, bigint>, result: Result, weight: bigint): void {
  const sum = weights.get(result);
  weights.set(result, sum === undefined ? weight : sum + weight);
}
