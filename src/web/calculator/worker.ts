import '../jitless.js';
import { InputError } from '../../dice/input-error.js';
import { freshSeed, Random } from '../../dice/random.js';
import { calculate, odds, type Params, runCheck } from '../../forecast/calculator.js';
import { catalog } from '../../forecast/catalog.js';
import { RULE_SETS } from '../../rulesets/index.js';

const JOBS = {
  catalog: () => catalog(RULE_SETS),
  odds: (name: string, params: Params) => odds(RULE_SETS, name, params),
  calculate: (name: string, params: Params) => calculate(RULE_SETS, name, params),
  roll: (name: string, params: Params) => runCheck(RULE_SETS, name, params, Random.seeded(freshSeed())),
};

export type Jobs = typeof JOBS;

export type Reply<Value> =
  | { readonly value: Value; readonly problems?: undefined }
  | { readonly value?: undefined; readonly problems: readonly string[] };

function answer(job: keyof Jobs, name: string, params: Params): Reply<unknown> {
  try {
    return { value: JOBS[job](name, params) };
  } catch (thrown) {
    if (thrown instanceof InputError) return { problems: thrown.message.split('\n') };
    throw thrown;
  }
}

addEventListener('message', ({ data }: MessageEvent<Parameters<typeof answer>>) => postMessage(answer(...data)));
