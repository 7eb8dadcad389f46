import { expect, test } from 'vitest';
import { InputError } from '../dice/input-error.js';
import { simulate } from '../index.js';
import { RULE_SETS } from '../rulesets/index.js';
import { shippedScenarios } from '../rulesets/testing/scenarios.js';
import { FACTS } from './tally.js';
import { playUnattended } from './unattended.js';

const [rules] = RULE_SETS;
const [{ scenario }] = shippedScenarios(rules);

test('a forecast counts runs that can each be played again alone', () => {
  const endings = Array.from({ length: 50 }, (_, index) => playUnattended(rules, scenario, `night/${index}`));
  const forecast = simulate(scenario, { runs: 50, seed: 'night' });
  for (const fact of FACTS) expect(forecast[fact].probability).toBe(endings.filter((end) => end[fact]).length / 50);
  expect(forecast.decisions.mean).toBe(endings.reduce((sum, { decisions }) => sum + decisions, 0) / 50);
});

test('a number and its digits are the same seed', () => {
  expect(simulate(scenario, { runs: '50', seed: '7' })).toEqual(simulate(scenario, { runs: 50, seed: 7 }));
});

test('a forecast with no seed reports the one that repeats it', () => {
  const forecast = simulate(scenario, { runs: 20 });
  expect(simulate(scenario, { runs: 20, seed: forecast.seed })).toEqual(forecast);
});

test.each([
  ['no runs', scenario, { runs: 0 }, 'from 1 to 10000000'],
  ['too many runs', scenario, { runs: 10_000_001 }, 'from 1 to 10000000'],
  ['an unknown option', scenario, { rnus: 5 }, 'did you mean "runs"?'],
  ['an unknown player', scenario, { player: 'reckless' }, 'hasty'],
  ['a misspelt player', scenario, { player: 'hsty' }, 'did you mean "hasty"?'],
  ['no objectives', { ...scenario, objectives: [] }, {}, 'Add an objective'],
  ['an unknown rule set', { ...scenario, ruleset: 'chess' }, {}, 'no rule set called "chess"'],
])('a forecast with %s is refused', (_, subject, options, message) => {
  expect(() => simulate(subject, options)).toThrow(InputError);
  expect(() => simulate(subject, options)).toThrow(message);
});
