import { clamp, minBy } from 'es-toolkit';
import { tallyInParallel } from '../../forecast/parallel.js';
import type { Tally } from '../../forecast/tally.js';
import { type RuleSets, rulesOf } from '../../kit/rule-sets.js';
import type { Scenario } from '../../model/scenario.js';
import { percent } from '../../model/words.js';
import { bandAround } from '../difficulty.js';
import { loadScenario } from '../scenario-file.js';
import { type KnobChange, tunedFile } from '../tuning/difficulty-scale.js';
import { type TuningOptions, tune } from '../tuning/tune.js';
import { type Carried, carry, type Request } from './carry.js';
import { leewayFor } from './leeway.js';

/** The autopilot's chances of winning, each from dice that the tuner did not use. */
export interface Chances {
  readonly before: number;
  readonly after: number;
}

export interface Match extends Carried {
  /** To be made to the draft. */
  readonly changes: readonly KnobChange[];
  readonly chances: Chances;
}

/** How far apart the two chances may be. */
export const TOLERANCE = 0.08;
/** Both chances are samples, so the search stops only well inside the tolerance. */
const NEAR_ENOUGH = 0.04;
/** Aiming any nearer to a certainty would leave no defenses, or no way through them. */
const SUREST = 0.03;
const MEASURING_RUNS = 2000;
const MOST_UNRESOLVED = 0.002;

/**
 * Each starts afresh, from nodes that are so many grades harder. The time limit is touched only once the defenses alone
 * have failed, and the crew's tasks after that.
 */
const ATTEMPTS = [
  { stiffening: 0, timing: 'fixed', keepsTasks: true },
  { stiffening: 1, timing: 'fixed', keepsTasks: true },
  { stiffening: -1, timing: 'written', keepsTasks: true },
  { stiffening: 0, timing: 'written', keepsTasks: false },
  { stiffening: -1, timing: 'written', keepsTasks: false },
  { stiffening: 2, timing: 'written', keepsTasks: false },
] as const;

export function isAlike({ before, after }: Chances): boolean {
  return Math.abs(after - before) <= TOLERANCE;
}

/** The version of the job in the new game whose chance of winning is nearest to the original's. */
export async function matched(ruleSets: RuleSets, request: Request, options: TuningOptions): Promise<Match> {
  const rules = rulesOf(ruleSets, { ruleset: request.to });
  const play = (scenario: Scenario, stage: string): Promise<Tally> =>
    tallyInParallel({ scenario, runs: MEASURING_RUNS, seed: `${request.seed}/${stage}` }, options.workers, {
      signal: options.signal,
    });
  const shareOf = ({ facts }: Tally, fact: 'won' | 'unresolved'): number => (facts.get(fact) ?? 0) / MEASURING_RUNS;
  const before = shareOf(await play(request.scenario, 'before'), 'won');
  const band = bandAround(100 * clamp(before, SUREST, 1 - SUREST));
  const leeway = await leewayFor(ruleSets, request, before, options);
  const tried: (Match & { readonly miss: number })[] = [];
  for (const [attempt, { stiffening, timing, keepsTasks }] of ATTEMPTS.entries()) {
    const carried = carry(ruleSets, request, { ...leeway, stiffening });
    // Most jobs take one attempt, so each has half of what is left of the bar.
    const onProgress = (share: number): void => options.onProgress?.(1 - (1 - share / 2) / 2 ** attempt);
    const tuning = await tune(rules, { ...carried, keepsTasks }, { ...band, timing }, { ...options, onProgress });
    const { changes } = tuning;
    const { scenario } = loadScenario(ruleSets, tunedFile(tuning).text);
    const tally = await play(scenario, `after/${attempt}`);
    const after = shareOf(tally, 'won');
    const miss = Math.abs(after - before) + (shareOf(tally, 'unresolved') > MOST_UNRESOLVED ? TOLERANCE : 0);
    tried.push({ ...carried, changes, chances: { before, after }, miss });
    if (miss <= NEAR_ENOUGH) break;
  }
  return minBy(tried, ({ miss }) => miss) as Match;
}

/** Both chances, and whether they are as near as they should be. */
export function chancesText(chances: Chances | undefined, from: string, to: string): string {
  if (!chances) return 'It has no objectives, and so no chance of winning to match. Its defenses are not tuned.';
  const both = `The autopilot wins ${percent(chances.before)} of runs in ${from}, and ${percent(chances.after)} in ${to}.`;
  return isAlike(chances)
    ? both
    : `No version was found within ${100 * TOLERANCE} points, and this is the nearest. ${both}`;
}
