import { playBatch } from '../../forecast/batch.js';
import { rulesOf } from '../../kit/rule-sets.js';
import { RULE_SETS } from '../../rulesets/index.js';

/** Plays on this thread. */
export const HERE = { workers: [async (batch) => playBatch(rulesOf(RULE_SETS, batch.scenario), batch)] };
