import { Bench } from 'tinybench';
import type { Figure } from './figures.js';

/** Calls a second of each function, all timed in one sitting. `times` calls make one sample, to swamp the clock's cost. */
export function rates(tasks: readonly (() => unknown)[], times = 1): number[] {
  const bench = new Bench({ time: 600, warmupTime: 300, throws: true });
  for (const [place, task] of tasks.entries()) {
    bench.add(String(place), () => {
      for (let call = 0; call < times; call++) task();
    });
  }
  return bench.runSync().map(({ result }) => (1000 * times) / (result?.latency.mean ?? Number.NaN));
}

export function race(label: string, ours: () => unknown, peer: () => unknown, atLeast: number, times = 1): Figure[] {
  const [own = 0, other = 0] = rates([ours, peer], times);
  return [
    { label, value: own, unit: 'a second' },
    { label: '  against the peer', value: own / other, unit: '×', atLeast },
  ];
}
