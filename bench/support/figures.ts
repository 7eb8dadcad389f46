export interface Figure {
  readonly label: string;
  readonly value: number;
  readonly unit: string;
  /** The target, for a figure that has one. */
  readonly atMost?: number;
  readonly atLeast?: number;
}

export interface Benchmark {
  measure(): Figure[] | Promise<Figure[]>;
}

export function missed({ value, atMost = Infinity, atLeast = -Infinity }: Figure): boolean {
  return !(value <= atMost && value >= atLeast);
}

export function figureLine(figure: Figure): string {
  const { label, value, unit, atMost, atLeast } = figure;
  const shown = value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 2 : 0 });
  const target = atMost === undefined ? atLeast !== undefined && `at least ${atLeast}` : `at most ${atMost}`;
  const verdict = target ? `${target}: ${missed(figure) ? 'MISSED' : 'met'}` : '';
  return `  ${label.padEnd(56)}${shown.padStart(12)} ${unit.padEnd(10)}${verdict}`.trimEnd();
}

export function percentile(samples: readonly number[], percent: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1] ?? Number.NaN;
}
