import { expect, test } from 'vitest';
import { forecastInParallel } from '../../forecast/parallel.js';
import { RULE_SETS } from '../../rulesets/index.js';
import { shippedScenario } from '../../server/shipped.js';
import { loadScenario } from '../scenario-file.js';
import { HERE } from '../testing/workers.js';
import { convert } from './convert.js';
import { chancesText } from './matching.js';

const converted = (scenario, to) => convert(RULE_SETS, { scenario, to, seed: '1' }, HERE);
const chanceOf = async (scenario) =>
  (await forecastInParallel({ scenario, runs: 1000, seed: 'other dice' }, HERE.workers)).won.probability;

test.each([
  ['the-ninth-floor', 'palladium'],
  ['the-black-archive', 'savage'],
])(
  '%s is as hard in %s, with no less time',
  async (name, to) => {
    const original = shippedScenario(RULE_SETS, name);
    const { text, scenario, losses } = await converted(original, to);
    expect(text).toMatch(new RegExp(`^# ${original.title}, converted from .*\n# .* --to ${to} --seed 1\n`));
    expect(Math.abs((await chanceOf(scenario)) - (await chanceOf(original)))).toBeLessThan(0.08);
    expect(scenario.deadline ?? Infinity).toBeGreaterThanOrEqual(original.deadline ?? Infinity);
    expect(losses.some((loss) => loss.includes('the deadline'))).toBe(scenario.deadline !== original.deadline);
  },
  120_000,
);

test('a job with no objectives is converted untuned, and that is said', async () => {
  const { scenario } = loadScenario(RULE_SETS, 'format: 1\nruleset: savage\ntitle: Sandbox\nnodes: [{ name: A }]');
  const result = await converted(scenario, 'gurps');
  expect(result.scenario.ruleset).toBe('gurps');
  expect(chancesText(result.chances, 'A', 'B')).toContain('not tuned');
});

test('both chances are given, and a miss of over 8 points is said first', () => {
  const both = (after) => `The autopilot wins 70% of runs in A, and ${after}% in B.`;
  expect(chancesText({ before: 0.7, after: 0.63 }, 'A', 'B')).toBe(both(63));
  expect(chancesText({ before: 0.7, after: 0.61 }, 'A', 'B')).toBe(
    `No version was found within 8 points, and this is the nearest. ${both(61)}`,
  );
});
