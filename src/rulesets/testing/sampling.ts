const SAMPLES = 2000;
const DEVIATIONS = 4.5;

/** The outcomes that `sample` gives too often or too seldom for `odds`, a list of `{ outcome, probability }`. */
export function disagreements(odds, sample) {
  const counts = new Map(odds.map(({ outcome }) => [outcome, 0]));
  for (let left = SAMPLES; left > 0; left--) {
    const outcome = sample();
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  }
  return [...counts].flatMap(([outcome, seen]) => {
    const probability = odds.find((row) => row.outcome === outcome)?.probability ?? 0;
    const expected = SAMPLES * probability;
    // The 2 is for long shots, whose counts are far from a bell curve.
    const slack = probability > 0 ? DEVIATIONS * Math.sqrt(expected * (1 - probability)) + 2 : 0;
    return Math.abs(seen - expected) > slack ? [{ outcome, seen, expected }] : [];
  });
}

/** Adds up fractions written as `3/8`, apart from the arithmetic under test. */
export function sumsToOne(fractions) {
  const [top, bottom] = fractions
    .map((text) => text.split('/').map(BigInt))
    .reduce(([a, b], [c, d]) => [a * d + c * b, b * d], [0n, 1n]);
  return top === bottom;
}
