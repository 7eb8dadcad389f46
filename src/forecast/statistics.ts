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

/** Counts of whole numbers, in memory that does not grow with the number of runs. */
export class Histogram {
  readonly #counts = new Map<number, number>();
  #size = 0;
  #sum = 0;

  add(value: number): void {
    this.#counts.set(value, (this.#counts.get(value) ?? 0) + 1);
    this.#size++;
    this.#sum += value;
  }

  get mean(): number {
    return this.#sum / this.#size;
  }

  get median(): number {
    return (this.#nth(Math.ceil(this.#size / 2)) + this.#nth(Math.floor(this.#size / 2) + 1)) / 2;
  }

  #nth(place: number): number {
    let seen = 0;
    for (const [value, count] of [...this.#counts].sort(([a], [b]) => a - b)) {
      seen += count;
      if (seen >= place) return value;
    }
    return Number.NaN;
  }
}
