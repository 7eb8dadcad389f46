import { withWorkers } from '../src/cli/workers.js';
import { forecastInParallel } from '../src/forecast/parallel.js';
import { loadScenario } from '../src/index.js';
import { missOf } from '../src/prep/difficulty.js';
import { generate, generatorOptions } from '../src/prep/generator/generate.js';
import { SIZES } from '../src/prep/generator/layout.js';
import { RULE_SETS } from '../src/rulesets/index.js';
import { type Figure, percentile } from './support/figures.js';

const WISHES = [
  { difficulty: 'easy' },
  { difficulty: 'standard' },
  { difficulty: 'hard' },
  { difficulty: 'deadly' },
  { target: 70 },
];
const CHECKING_RUNS = 2000;

/** Each wish at each size, on a site that the seed picks. Every result is then forecast again, with other dice. */
export function measure(): Promise<Figure[]> {
  return withWorkers(2, async (workers) => {
    const figures: Figure[] = [];
    for (const { id: ruleset, name } of RULE_SETS) {
      const results = [];
      for (const [seed, wish] of SIZES.flatMap((size) => WISHES.map((each) => ({ ...each, size }))).entries()) {
        const start = performance.now();
        const { text, aim } = await generate(
          RULE_SETS,
          generatorOptions(RULE_SETS, { ruleset, seed, ...wish }),
          undefined,
          {
            workers,
          },
        );
        const seconds = (performance.now() - start) / 1000;
        const { won, decisions } = await forecastInParallel(
          { ...loadScenario(text), runs: CHECKING_RUNS, seed: 'bench' },
          workers,
        );
        const isStandard = 'difficulty' in wish && wish.difficulty === 'standard';
        results.push({
          seconds,
          landed: missOf(aim, won.probability) <= 0,
          decisions: isStandard ? decisions.median : 0,
        });
      }
      const times = results.map(({ seconds }) => seconds);
      figures.push(
        {
          label: `${name}: in their band, of ${results.length}`,
          value: results.filter(({ landed }) => landed).length,
          unit: '',
          atLeast: results.length,
        },
        { label: '  median time', value: percentile(times, 50), unit: 's' },
        { label: '  longest time', value: Math.max(...times), unit: 's', atMost: 5 },
        {
          label: '  longest standard run',
          value: Math.max(...results.map(({ decisions }) => decisions)),
          unit: 'decisions',
          atMost: 15,
        },
      );
    }
    return figures;
  });
}
