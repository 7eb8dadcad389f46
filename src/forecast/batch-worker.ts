import { isEqual, uniq } from 'es-toolkit';
import type { RuleSet } from '../kit/rule-set.js';
import type { Scenario } from '../model/scenario.js';
import { playBatch } from './batch.js';
import type { BatchWorker } from './parallel.js';
import { playTryout } from './tryout.js';

/** Imports `rulesets/ID/index`, which exports its rule set under that id. */
export type ImportGame = (id: string) => Promise<Record<string, RuleSet>>;

/** The tuner goes back and forth among a few. */
const MOST_KEPT = 6;

/** What a worker thread runs. It loads only the game that it is asked to play, and so starts sooner and stays smaller. */
export function batchWorker(importGame: ImportGame): BatchWorker {
  let kept: Scenario[] = [];
  return async (batch) => {
    const { ruleset } = batch.scenario;
    const rules = (await importGame(ruleset))[ruleset] as RuleSet;
    // Each batch brings a new copy of its scenario, which would have to be compiled again.
    const scenario = kept.find((each) => isEqual(each, batch.scenario)) ?? batch.scenario;
    kept = uniq([scenario, ...kept]).slice(0, MOST_KEPT);
    const job = { ...batch, scenario };
    return batch.tryout ? playTryout(rules, job, batch.tryout) : playBatch(rules, job);
  };
}
