import { range } from 'es-toolkit';
import { forecastInParallel } from '../../forecast/parallel.js';
import type { RuleSets } from '../../kit/rule-sets.js';
import { heistIn } from '../../model/heist.js';
import type { TuningOptions } from '../tuning/tune.js';
import { carry, type Request } from './carry.js';
import { AS_WRITTEN, type Leeway } from './crossing.js';

const RUNS = 300;
/** The share of a job's losses that may be to time. A clock is most of what a crew is up against. */
const TIME_SHARE = { alone: 1 / 3, crew: 0.8 };
/** A smaller share of the runs cannot be told from none. */
const FEW = 0.03;
const MOST_STRETCH = 6;
/** Each a fifth more than the last. */
const STRETCHES = range(1, 10).map((step) => 1.2 ** step);

/**
 * The least that gives the team time enough against mild defenses, in a job that is won `chance` of the time. The same
 * work takes more rounds in some games, and the tuner would make up for that by leaving no defenses at all.
 */
export async function leewayFor(
  ruleSets: RuleSets,
  request: Request,
  chance: number,
  { workers, signal }: TuningOptions,
): Promise<Leeway> {
  const chanceWith = async (leeway: Leeway): Promise<number> => {
    const { scenario } = carry(ruleSets, request, { ...leeway, stiffening: -1 });
    const job = { scenario, runs: RUNS, seed: `${request.seed}/time` };
    return (await forecastInParallel(job, workers, { signal })).won.probability;
  };
  const hasCrew = heistIn(request.scenario).crew.length > 0;
  const trained = { ...AS_WRITTEN, training: hasCrew ? 1 : 0 };
  const unhurried = { ...trained, stretch: MOST_STRETCH };
  const timeCost = Math.max(FEW, (1 - chance) * TIME_SHARE[hasCrew ? 'crew' : 'alone']);
  const enough = (await chanceWith(unhurried)) - timeCost;
  const steps = [AS_WRITTEN, ...(hasCrew ? [trained] : []), ...STRETCHES.map((stretch) => ({ ...trained, stretch }))];
  for (const leeway of steps) if ((await chanceWith(leeway)) >= enough) return leeway;
  return unhurried;
}
