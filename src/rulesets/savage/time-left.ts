import { lastRound } from '../../kit/objectives.js';
import { roundsUntil } from '../../kit/turns.js';
import type { Objective } from '../../model/objective.js';
import { wayIn } from './actions/getting-in.js';
import type { Network } from './network.js';
import { taskRounds } from './ratings.js';
import { likelyRating, MIDDLING_RATING, netrunningFor, whereIs } from './route.js';
import { isInside, type Runner } from './runner.js';

/** The rounds that are left for work, counting this one. The last before the guards is needed to log out. */
export function roundsLeft(runner: Runner): number {
  return Math.min(roundsUntil(runner, lastRound(runner)) + 1, roundsUntil(runner, runner.now.guardsAt) - 1);
}

/** The rounds that the goals take if no roll fails, as far as the hacker can tell. */
export function roundsNeeded(runner: Runner, goals: readonly Objective[]): number {
  const { known, task } = runner.now;
  const entered: Network[] = [];
  const mined: Network[] = [];
  let rounds = 0;
  for (const goal of goals) {
    const job = netrunningFor(runner, goal);
    const network = job && whereIs(runner, job);
    if (job?.do !== 'breach') rounds++;
    if (!job || !network) continue;
    if (!isInside(runner, network) && !entered.includes(network)) {
      entered.push(network);
      rounds += known.nodes.includes(network.id) && wayIn(runner, network) ? 1 : 2;
    }
    const isListed = known.assets.includes(job.target);
    const isLong = job.do === 'edit' || job.do === 'replace' || (job.do === 'download' && !isListed);
    if (!isLong || known.mined.includes(network.id) || mined.includes(network)) continue;
    mined.push(network);
    const rating = known.nodes.includes(network.id) ? likelyRating(network) : MIDDLING_RATING;
    const length = task && !network.secret && isInside(runner, network) ? task.roundsLeft : taskRounds(rating);
    rounds += job.do === 'edit' && isListed ? length - 1 : length;
  }
  return rounds;
}

/** How many rounds can be lost. Teammates share the work, so then only the hacker's own first goal counts. */
export function slack(runner: Runner, goals: readonly Objective[]): number {
  const left = roundsLeft(runner);
  if (left === Number.POSITIVE_INFINITY) return left;
  return left - roundsNeeded(runner, runner.state.hackers.length > 1 ? goals.slice(0, 1) : goals);
}
