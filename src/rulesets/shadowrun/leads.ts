import { characterOf } from '../../kit/character.js';
import type { Objective } from '../../model/objective.js';
import type { Move } from '../../model/vocabulary.js';
import { finishPass } from './actions/passing.js';
import { risksDumpshock } from './harm.js';
import type { Intruder } from './icons.js';
import { actingIcon, isHalfSpent } from './passes.js';
import { hereFirst, JACKING_IN, move, planGoal, planLogoff, planRetries } from './routes.js';
import type { Game } from './state.js';

// What the list marks as the next step. Fights and detours are left to the player.

export function leads(game: Game, _hacker: string, wanted: readonly Objective[]): Move[] {
  const icon = actingIcon(game) as Intruder;
  const { decker } = icon;
  if (decker.now.reality === 'plain') return JACKING_IN;
  const moves: Move[] = [];
  planRetries(decker, moves);
  const required = wanted.filter(({ optional }) => !optional);
  for (const goal of hereFirst(decker, required)) planGoal(icon, goal, moves);
  return moves;
}

export function wayOut(game: Game, hacker: string): Move[] {
  const decker = characterOf(game, hacker);
  const moves = [move('stand-down')];
  if (risksDumpshock(decker) && isHalfSpent(actingIcon(game) as Intruder)) moves.push(move(finishPass.id));
  planLogoff(decker, moves);
  return [...moves, move('jack-out')];
}
