import { isEqual } from 'es-toolkit';
import type { RuleSet } from '../kit/rule-set.js';
import type { Scenario } from '../model/scenario.js';
import { playBatch } from './batch.js';
import type { BatchWorker } from './parallel.js';
import { playTryout } from './tryout.js';

/** Imports `rulesets/ID/index`, which exports its rule set under that id. */
export type ImportGame = (id: string) => Promise<Record<string, RuleSet>>;

/** What a worker thread runs. It loads only the game that it is asked to play, and so starts sooner and stays smaller. */
export function batchWorker(importGame: ImportGame): BatchWorker {
  let scenario: Scenario;
  return async (batch) => {
    const { ruleset } = batch.scenario;
    const rules = (await importGame(ruleset))[ruleset] as RuleSet;
    // Each batch brings a new copy of its scenario, which would have to be compiled again.
    if (!isEqual(scenario, batch.scenario)) scenario = batch.scenario;
    const job = { ...batch, scenario };
    return batch.tryout ? playTryout(rules, job, batch.tryout) : playBatch(rules, job);
  };
}
