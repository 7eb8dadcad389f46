/** Each possible result with its weight. A result's chance is its share of all the weights. */
export type Distribution<Result> = ReadonlyMap<Result, bigint>;

export function tally<Result>(weighted: Iterable<readonly [Result, bigint]>): Distribution<Result> {
  const weights = new Map<Result, bigint>();
  for (const [result, weight] of weighted) weights.set(result, (weights.get(result) ?? 0n) + weight);
  return weights;
}

export function certainly<Result>(result: Result): Distribution<Result> {
  return new Map([[result, 1n]]);
}

export function plainDie(sides: number): Distribution<number> {
  return new Map(Array.from({ length: sides }, (_, index) => [index + 1, 1n]));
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
  return tally(Array.from(from, ([result, weight]) => [read(result), weight]));
}

/** The result of two independent rolls taken together. */
export function combine<A, B, Result>(
  first: Distribution<A>,
  second: Distribution<B>,
  join: (a: A, b: B) => Result,
): Distribution<Result> {
  const weights = new Map<Result, bigint>();
  for (const [a, aWeight] of first) {
    for (const [b, bWeight] of second) {
      const result = join(a, b);
      weights.set(result, (weights.get(result) ?? 0n) + aWeight * bWeight);
    }
  }
  return weights;
}

export function sumOf(dice: readonly Distribution<number>[], cap = Number.POSITIVE_INFINITY): Distribution<number> {
  return dice.reduce((total, die) => combine(total, die, (a, b) => Math.min(a + b, cap)), certainly(0));
}

export function totalWeight(distribution: Distribution<unknown>): bigint {
  let total = 0n;
  for (const weight of distribution.values()) total += weight;
  return total;
}
