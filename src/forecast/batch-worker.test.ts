import { expect, test } from 'vitest';
import { RULE_SETS } from '../rulesets/index.js';
import { shippedScenarios } from '../server/testing/shipped.js';
import { playBatch } from './batch.js';
import { batchWorker } from './batch-worker.js';

test('one worker finds each game by its id, and plays each batch on the scenario that came with it', async () => {
  const play = batchWorker((id) => import(`../rulesets/${id}/index.ts`));
  const scenarios = shippedScenarios().map(({ scenario }) => scenario);
  for (const rules of RULE_SETS) {
    const scenario = scenarios.find(({ ruleset }) => ruleset === rules.id);
    for (const deadline of [50, 50, 1]) {
      const batch = { scenario: { ...scenario, deadline }, seed: 'worker', first: 0, runs: 5 };
      expect(await play(structuredClone(batch))).toEqual(playBatch(rules, batch));
    }
  }
});
