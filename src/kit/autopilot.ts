import type { Question } from '../model/referee.js';
import type { World } from '../model/state.js';
import type { Move, Option } from '../model/vocabulary.js';

/** Plays a hacker from what that hacker knows, and answers for an absent GM. */
export interface Autopilot<Game extends World = World> {
  move(world: Game, hacker: string): Move;
  answer(world: Game, question: Question, options: readonly Option[]): string;
}
