import { characterOf } from '../../kit/character.js';
import type { Objective } from '../../model/objective.js';
import type { Move } from '../../model/vocabulary.js';
import { firstThings } from './autopilot.js';
import { isRetryOf, KEEP_TRYING } from './retrying.js';
import { inOrder, routeTo } from './route.js';
import { guardsAreNear } from './runner.js';
import type { Game } from './state.js';

const WAYS_OUT: readonly Move[] = [{ action: 'abandon' }, { action: 'logout' }, { action: 'leave' }];

/** The next step of the direct way. Whether to prepare, to explore or to hurry is left to the player. */
export function* leads(game: Game, hacker: string, wanted: readonly Objective[]): Generator<Move> {
  const runner = characterOf(game, hacker);
  // A program that has been picked has a section of its own.
  if (runner.now.plan) return;
  if (guardsAreNear(runner)) yield* WAYS_OUT;
  const goals = inOrder(
    runner,
    wanted.filter(({ optional }) => !optional),
  );
  if (goals.length > 0) yield* firstThings(runner, goals);
  for (const move of routeTo(runner, goals)) {
    if (move.action === 'wait' && isRetryOf(runner, move)) yield { action: KEEP_TRYING.id };
    yield move;
  }
  // What is left is for others to do.
  if (game.scenario.crew?.length) yield { action: 'wait-for-crew' };
  else if (goals.length > 0 && game.state.hackers.some(({ id, exit }) => id !== hacker && !exit)) yield* WAYS_OUT;
}
