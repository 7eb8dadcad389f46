import { range, sumBy } from 'es-toolkit';
import { withWorkers } from '../src/cli/workers.js';
import { DIFFICULTIES } from '../src/model/scenario.js';
import { SIZES } from '../src/prep/generator/layout.js';
import { CLOCK_ALLOWANCE } from '../src/prep/tuning/aim.js';
import { RULE_SETS } from '../src/rulesets/index.js';
import { type Figure, percentile } from './support/figures.js';
import { generateAndJudge, type Judged } from './support/generated.js';

const TARGETS = [20, 35, 50, 57, 65, 75, 90];
/** For each game, by band and again by target. */
const EACH = 20;
const CHECKING_RUNS = 1500;
const HEIST_CHECKING_RUNS = 600;

type Result = Judged & { readonly game: string };

const sizeAt = (place: number) => SIZES[place % SIZES.length];

const BY_BAND = range(EACH).map((seed) => ({
  difficulty: DIFFICULTIES[seed % DIFFICULTIES.length],
  size: sizeAt(seed + Math.floor(seed / DIFFICULTIES.length)),
}));
const BY_TARGET = range(EACH).map((seed) => ({ target: TARGETS[seed % TARGETS.length], size: sizeAt(seed) }));
const HEISTS = [
  { crew: 2, difficulty: 'standard' },
  { crew: 4, target: 45 },
];

/** Every result has a seed of its own, and is then forecast with other dice. */
export function measure(): Promise<Figure[]> {
  return withWorkers(2, async (workers) => {
    let seed = 0;
    const make = async (requests: readonly object[], runs: number): Promise<Result[]> => {
      const results: Result[] = [];
      for (const { id: ruleset, name: game } of RULE_SETS)
        for (const request of requests)
          results.push({ game, ...(await generateAndJudge({ ruleset, seed: seed++, ...request }, workers, runs)) });
      return results;
    };
    // A worker loads and compiles a game as it first plays it, and its heists too.
    const cold = [...(await make([{}], CHECKING_RUNS)), ...(await make([{ crew: 3 }], HEIST_CHECKING_RUNS))];
    const byBand = await make(BY_BAND, CHECKING_RUNS);
    const byTarget = await make(BY_TARGET, CHECKING_RUNS);
    const heists = await make(HEISTS, HEIST_CHECKING_RUNS);
    const lone = [...byBand, ...byTarget];
    return [
      { ...counted('In their band', byBand, isInBand), atLeast: 97 },
      { ...counted('Within 5 points of their target', byTarget, isInBand), atLeast: 97 },
      { ...counted('Deadline costs 15 points at most', lone, isByDefenses), atLeast: lone.length },
      ...timeFigures(lone, 2),
      ...wishFigures(byBand),
      ...RULE_SETS.flatMap(({ name }) => {
        const own = (results: Result[]): Result[] => results.filter(({ game }) => game === name);
        const details = [...timeFigures(own(lone)), ...wishFigures(own(byBand))];
        return [counted(`${name}: in band or on target`, own(lone), isInBand), ...details.map(indented)];
      }),
      counted('Heists: in band or on target', heists, isInBand),
      ...[counted('Clock costs 15 points at most', heists, isByDefenses), ...timeFigures(heists, 2)].map(indented),
      ...wishFigures(heists).map(indented),
      { label: "A game's first network or heist: longest time", value: longestOf(cold), unit: 's' },
    ];
  });
}

function timeFigures(results: readonly Judged[], atMost?: number): Figure[] {
  const times = results.map(({ seconds }) => seconds);
  return [
    { label: 'Median time', value: percentile(times, 50), unit: 's' },
    { label: 'Longest time', value: longestOf(results), unit: 's', atMost },
    { label: 'Mean runs played', value: sumBy(results, ({ runs }) => runs) / results.length, unit: '' },
  ];
}

function longestOf(results: readonly Judged[]): number {
  return Math.max(...results.map(({ seconds }) => seconds));
}

function wishFigures(results: readonly Judged[]): Figure[] {
  const led = results.filter(({ aim }) => aim.lead);
  const hard = led.filter(({ aim }) => aim.danger);
  const lead = ({ forecast, hasty = 0 }: Judged): number => forecast.won.probability - hasty;
  return [
    counted('Standard, hard: 15 points above hasty', led, (each) => lead(each) >= 0.15),
    counted('Standard, hard: hasty keeps a third', led, (each) => lead(each) <= 2 * (each.hasty ?? 0)),
    counted('Standard, hard: median of 15 at most', led, ({ forecast }) => forecast.decisions.median <= 15),
    counted('Hard: median of 6 at least', hard, ({ forecast }) => forecast.decisions.median >= 6),
    counted('Hard: 9 runs in 10 take 6 at least', hard, ({ forecast }) => forecast.decisions.low >= 6),
    counted('Hard: harmed or located 15% at least', hard, ({ danger }) => danger >= 0.15),
  ];
}

function isInBand(result: Judged): boolean {
  return result.isInBand;
}

function isByDefenses({ clockCost }: Judged): boolean {
  return clockCost <= CLOCK_ALLOWANCE;
}

function counted(label: string, results: readonly Judged[], holds: (result: Judged) => boolean): Figure {
  return { label: `${label}, of ${results.length}`, value: results.filter(holds).length, unit: '' };
}

function indented(figure: Figure): Figure {
  return { ...figure, label: `  ${figure.label}` };
}
