/** A share of the runs, with its 95% interval. */
export interface Estimate {
  readonly probability: number;
  readonly low: number;
  readonly high: number;
}

const Z_95 = 1.959964;

/** Wilson's interval, which stays honest when a thing happens never or always. */
export function estimate(hits: number, runs: number): Estimate {
  const probability = hits / runs;
  const pull = (Z_95 * Z_95) / runs;
  const center = (probability + pull / 2) / (1 + pull);
  const margin = (Z_95 * Math.sqrt((probability * (1 - probability) + pull / 4) / runs)) / (1 + pull);
  return { probability, low: hits === 0 ? 0 : center - margin, high: hits === runs ? 1 : center + margin };
}

/** How many times each thing came up. */
export type Counts<Key> = Map<Key, number>;

export function sizeOf(counts: Counts<unknown>): number {
  return [...counts.values()].reduce((sum, times) => sum + times, 0);
}

export function meanOf(counts: Counts<number>): number {
  return [...counts].reduce((sum, [value, times]) => sum + value * times, 0) / sizeOf(counts);
}

/** Where the cut falls between two values, it is halfway between them. */
export function percentileOf(counts: Counts<number>, percent: number): number {
  const rising = [...counts].sort(([a], [b]) => a - b);
  const nth = (place: number): number => {
    let seen = 0;
    for (const [value, times] of rising) {
      seen += times;
      if (seen >= place) return value;
    }
    return Number.NaN;
  };
  const cut = (sizeOf(counts) * percent) / 100;
  return (nth(Math.ceil(cut)) + nth(Math.floor(cut) + 1)) / 2;
}
