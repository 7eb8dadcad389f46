import { characterOf } from '../../kit/character.js';
import type { Objective } from '../../model/objective.js';
import type { Move } from '../../model/vocabulary.js';
import { finishPass } from './actions/passing.js';
import { planAttacks } from './autopilot-fighting.js';
import { risksDumpshock } from './harm.js';
import type { Intruder } from './icons.js';
import { threatsTo } from './knowledge.js';
import { actingIcon, isHalfSpent } from './passes.js';
import { hadBetterBolt, JACKING_IN, move, planGoal, planLogoff, planRetries } from './routes.js';
import type { Game } from './state.js';
import { shareOf } from './teamwork.js';

// What the list marks as the next step. Detours, and fights that delay the job, are left to the player.

export function leads(game: Game, hacker: string, wanted: readonly Objective[]): Move[] {
  const icon = actingIcon(game) as Intruder;
  const { decker } = icon;
  const required = wanted.filter(({ optional }) => !optional);
  const share = shareOf(decker, required);
  if (share.length === 0 && required.length > 0)
    return decker.now.tasks.length > 0 ? [move('wait')] : wayOut(game, hacker);
  if (decker.now.reality === 'plain') return JACKING_IN;
  const moves: Move[] = [];
  planRetries(decker, moves);
  // The passes are free while a task runs, so waiting only gives IC its attacks unanswered.
  if (decker.now.tasks.length > 0) planAttacks(icon, threatsTo(decker), moves);
  for (const goal of share) planGoal(icon, goal, moves);
  return moves;
}

export function wayOut(game: Game, hacker: string): Move[] {
  const decker = characterOf(game, hacker);
  const moves = [move('stand-down')];
  if (risksDumpshock(decker) && !hadBetterBolt(decker) && isHalfSpent(actingIcon(game) as Intruder))
    moves.push(move(finishPass.id));
  planLogoff(decker, moves);
  return [...moves, move('jack-out')];
}
