import '../jitless.js';
import { expose } from 'comlink';
import { playBatch } from '../../forecast/batch.js';
import type { Batch } from '../../forecast/tally.js';
import { rulesOf } from '../../kit/rule-sets.js';
import { RULE_SETS } from '../../rulesets/index.js';

expose((batch: Batch) => playBatch(rulesOf(RULE_SETS, batch.scenario), batch));
