import { characterOf } from '../../kit/character.js';
import type { Objective } from '../../model/objective.js';
import type { Move } from '../../model/vocabulary.js';
import { firstThings } from './autopilot.js';
import { isRetryOf, KEEP_TRYING } from './retrying.js';
import { isLastChance } from './risks.js';
import { inOrder, routeTo } from './route.js';
import { isJackedIn } from './runner.js';
import type { Game } from './state.js';

const WAYS_OUT: readonly Move[] = [{ action: 'logout' }, { action: 'leave' }];

/** Only if a Secure Logout is open. Otherwise the lead is what frees the hacker to go, or a Standard Logout. */
export function mustLeave(game: Game, hacker: string): boolean {
  const runner = characterOf(game, hacker);
  return isLastChance(runner) && !runner.now.task && !runner.now.shaken && game.state.turn.declared === 1;
}

/** The next step of the direct way. Whether to prepare, to explore or to hurry is left to the player. */
export function* leads(game: Game, hacker: string, wanted: readonly Objective[]): Generator<Move> {
  const runner = characterOf(game, hacker);
  // A program that has been picked has a section of its own.
  if (runner.now.plan) return;
  if (isLastChance(runner)) yield* [{ action: 'abandon' }, ...WAYS_OUT];
  const goals = inOrder(
    runner,
    wanted.filter(({ optional }) => !optional),
  );
  if (goals.length > 0) yield* firstThings(runner, goals);
  // From inside, a link that is on the map leads on more surely than a ping.
  for (const move of routeTo(runner, goals, isJackedIn(runner))) {
    if (move.action === 'wait' && isRetryOf(runner, move)) yield { action: KEEP_TRYING.id };
    yield move;
  }
  // What is left is for others to do.
  if (game.scenario.crew?.length) yield { action: 'wait-for-crew' };
  else if (goals.length > 0 && game.state.hackers.some(({ id, exit }) => id !== hacker && !exit)) yield* WAYS_OUT;
}
