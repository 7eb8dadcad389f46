import type { Rule } from '../../kit/action.js';
import { lastRound } from '../../kit/objectives.js';
import { resultOf } from '../../model/checks.js';
import { nodeById } from '../../model/network.js';
import type { Referee } from '../../model/referee.js';
import type { Move, Named } from '../../model/vocabulary.js';
import type { TraitAttempt } from './attempt.js';
import { rollWithBennies } from './bennies.js';
import { watchers } from './modifiers.js';
import type { Runner } from './runner.js';
import { succeeded, type TraitResult } from './trait.js';

// A ping, an Identify or a breach that has failed can be repeated as one standing order, while it costs only time.

export const MOST_TRIES = 3;

export const KEEP_TRYING: Rule = {
  id: 'keep-trying',
  label: 'Keep trying',
  help: 'Repeats the roll that has just failed, once a round and without Bennies. It stops at a success, after three tries, or if security wakes.',
};

/** Whether the hacker's last roll is one to repeat, and nothing but a round is lost if it fails again. */
export function canRetry(runner: Runner): boolean {
  const { scenario, state, now } = runner;
  const { retry } = now;
  if (!retry || now.shaken || now.stunned || now.task || now.guardsAt !== undefined) return false;
  if (state.turn.declared > 1 || (retry.action === 'breach' && scenario.houseRules.breachAlarm !== 'never'))
    return false;
  if (state.round >= lastRound(runner)) return false;
  return watchers(runner, retry.target ? nodeById(scenario.nodes, retry.target) : undefined).length === 0;
}

export function isRetrying(runner: Runner): boolean {
  return Boolean(runner.now.retry?.triesLeft) && canRetry(runner);
}

/** Whether Keep trying would begin with this move. After a failed ping, that is to end the turn. */
export function isRetryOf({ now: { retry } }: Runner, { action, target }: Move): boolean {
  return retry !== undefined && retry.target === target && retry.action === (action === 'wait' ? 'ping' : action);
}

/** Makes a roll that can be repeated, and remembers it if it fails. */
export function rollToGetIn(runner: Runner, referee: Referee, attempt: TraitAttempt, network?: Named): TraitResult {
  const { now } = runner;
  const isRepeat = isRetrying(runner);
  const result = isRepeat ? resultOf(attempt, referee) : rollWithBennies(runner, referee, attempt);
  const triesLeft = isRepeat && now.retry ? now.retry.triesLeft - 1 : 0;
  now.retry = succeeded(result) ? undefined : { action: attempt.action, target: network?.id, triesLeft };
  return result;
}
