import { expect, test } from 'vitest';
import { loadScenario } from '../index.js';
import { conditionText } from './wording.js';

const { scenario } = loadScenario('{ format: 1, ruleset: savage, title: Shop, nodes: [{ name: Till }] }');

test('alternatives are bracketed only where something else has to hold too', () => {
  const any = [{ round: 2 }, { alarm: true }];
  expect(conditionText(scenario, { any })).toBe('round 2 has begun or the alarm is on');
  expect(conditionText(scenario, { left: true, any })).toBe(
    'every hacker is out and (round 2 has begun or the alarm is on)',
  );
});
