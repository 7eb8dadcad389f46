import { playBatch } from '../forecast/batch.js';
import type { Batch, Tally } from '../forecast/tally.js';
import { rulesOf } from '../kit/rule-sets.js';
import { RULE_SETS } from '../rulesets/index.js';

export default function play(batch: Batch): Tally {
  return playBatch(rulesOf(RULE_SETS, batch.scenario), batch);
}
