import { describe, expect, test } from 'vitest';
import { simulate } from '../index.js';
import { rulesOf } from '../kit/rule-sets.js';
import { RULE_SETS } from '../rulesets/index.js';
import { shippedScenarios } from '../rulesets/testing/scenarios.js';
import { hint } from '../run/autoplay.js';
import { awaited } from '../run/run.js';
import { startRun } from '../run/step.js';
import { applyCommand } from '../table/commands.js';
import { playBatch } from './batch.js';
import { forecastInParallel } from './parallel.js';

const worker = async (batch) => playBatch(rulesOf(RULE_SETS, batch.scenario), structuredClone(batch));
const [{ scenario }] = shippedScenarios(RULE_SETS[0]);
const job = { scenario, runs: 301, seed: 'night' };

test.each([1, 2, 7])('%i players give the same forecast as one loop', async (workers) => {
  expect(await forecastInParallel(job, Array(workers).fill(worker))).toEqual(
    simulate(scenario, { runs: 301, seed: 'night' }),
  );
});

test('a cancelled forecast plays no further batch', async () => {
  const cancel = new AbortController();
  let batches = 0;
  const counting = (batch) => {
    batches++;
    return worker(batch);
  };
  const progress = { signal: cancel.signal, onProgress: () => cancel.abort() };
  await expect(forecastInParallel({ ...job, runs: 10_000_000 }, [counting], progress)).rejects.toThrow('aborted');
  expect(batches).toBe(2);
});

test('a worker is sent its next batch before it has finished the first, and no more', () => {
  const sent = [];
  forecastInParallel(job, [({ first }) => new Promise(() => sent.push(first))]);
  expect(sent).toEqual([0, 76]);
});

test('the ways of losing, and the places, each add up to the runs lost', () => {
  const hard = shippedScenarios(RULE_SETS[0]).find((shipped) => shipped.scenario.difficulty === 'hard').scenario;
  const { won, losses, places } = simulate(hard, { runs: 200, seed: 'night' });
  for (const rows of [losses, places])
    expect(rows.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1 - won.probability);
});

describe.each(RULE_SETS)('$id, in mid-run', (rules) => {
  const [{ scenario }] = shippedScenarios(rules);
  const from = (run) => forecastInParallel({ scenario, from: run.history.entry, runs: 40, seed: 'night' }, [worker]);

  test('the chances from a finished run are certain', async () => {
    const ended = applyCommand(startRun(rules, scenario, 'seed'), { type: 'end' });
    expect((await from(ended)).won.probability).toBe(0);
  });

  test('a run that waits for real dice is played on from its prompt', async () => {
    let run = { ...startRun(rules, scenario, 'seed', [scenario.hackers[0].id]), switches: ['dice'] };
    while (!run.history.entry.paused) run = applyCommand(run, hint(run, awaited(run)));
    const { won, unresolved } = await from(run);
    expect(won.probability).toBeGreaterThan(0.2);
    expect(unresolved.probability).toBe(0);
  });

  test('quick-resolve plays to the debrief, and one undo takes it all back', () => {
    const run = startRun(rules, scenario, 'seed', [scenario.hackers[0].id]);
    const resolved = applyCommand(run, { type: 'quick-resolve' });
    expect(awaited(resolved)).toBeUndefined();
    expect(applyCommand(resolved, { type: 'undo' }).history).toBe(run.history);
  });
});
