import { Random } from '../dice/random.js';
import type { RuleSet } from '../kit/rule-set.js';
import { isCrew } from '../model/vocabulary.js';
import { hint } from '../run/autoplay.js';
import { historyOf } from '../run/history.js';
import type { Run } from '../run/run.js';
import { imaginedTrials, realTrials } from './look-ahead.js';
import { type Batch, count, emptyTally, type Tally, type Tryout } from './tally.js';

/** The tally has the wins, and under `decisions` the runs in which the decision came up. */
export function playTryout(rules: RuleSet, { scenario, from, seed, first, runs }: Batch, tryout: Tryout): Tally {
  if (!from) throw new Error('A decision is tried at a moment of a run.');
  const history = historyOf(scenario, [from]);
  const run: Run = { rules, scenario, history, random: Random.seeded(seed).state, realDice: [] };
  const { actor, imagined, command = hint(run, actor) } = tryout;
  if (command.type === 'roll') throw new Error('Dice are no decision.');
  // Only a hacker has a record of what they know.
  const trial = (imagined && !isCrew(actor) ? imaginedTrials : realTrials)(run, actor, seed);
  const tally = emptyTally();
  for (let index = first; index < first + runs; index++) {
    const won = trial(command, index);
    if (won !== undefined) count(tally.decisions, 1);
    if (won) count(tally.facts, 'won');
  }
  return tally;
}
