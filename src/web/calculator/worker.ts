import '../jitless.js';
import { expose } from 'comlink';
import { InputError } from '../../dice/input-error.js';
import { freshSeed, Random } from '../../dice/random.js';
import { calculate, odds, type Params, runCheck } from '../../forecast/calculator.js';
import { catalog } from '../../forecast/catalog.js';
import { RULE_SETS } from '../../rulesets/index.js';

export type Reply<Value> =
  | { readonly value: Value; readonly problems?: undefined }
  | { readonly value?: undefined; readonly problems: readonly string[] };

const JOBS = {
  catalog: () => replyOf(() => catalog(RULE_SETS)),
  odds: (name: string, params: Params) => replyOf(() => odds(RULE_SETS, name, params)),
  calculate: (name: string, params: Params) => replyOf(() => calculate(RULE_SETS, name, params)),
  roll: (name: string, params: Params) => replyOf(() => runCheck(RULE_SETS, name, params, Random.seeded(freshSeed()))),
};

export type Jobs = typeof JOBS;

/** A refusal is returned, since an error loses its class on the way out of a worker. */
function replyOf<Value>(work: () => Value): Reply<Value> {
  try {
    return { value: work() };
  } catch (thrown) {
    if (thrown instanceof InputError) return { problems: thrown.message.split('\n') };
    throw thrown;
  }
}

expose(JOBS);
