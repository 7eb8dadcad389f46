import type { Random } from '../dice/random.js';
import type { Find } from '../model/finds.js';
import type { Question } from '../model/referee.js';
import type { World } from '../model/state.js';
import type { Move, Option } from '../model/vocabulary.js';
import type { Action } from './action.js';
import { firstOpen, type Offer } from './offers.js';

/** Plays a hacker from what that hacker knows, and answers for an absent GM. */
export interface Autopilot<Game extends World = World> {
  /** Moves from best to worst, of which the first open one is played. It ends with one that is always open. */
  plan(world: Game, hacker: string): Iterable<Move>;
  answer(world: Game, question: Question, options: readonly Option[]): string;
  /** Whether a tipped password or shortcut repays the detour. Without this, any does that there is time for. */
  isWorthFetching?(world: Game, hacker: string, tip: Find): boolean;
  /**
   * A world that this hacker cannot tell from the real one, with the game's own secrets drawn afresh, for the expert to
   * look ahead in. It leaves `world` as it is. Without this, the expert's trials meet the real secrets.
   */
  imagine?(world: Game, hacker: string, random: Random): Game;
}

interface Piloted {
  readonly actions: readonly Action[];
  readonly autopilot: Autopilot;
}

export function autopilotOffer({ actions, autopilot }: Piloted, world: World, hacker: string): Offer {
  const offer = firstOpen(actions, world, hacker, autopilot.plan(world, hacker));
  if (!offer) throw new Error(`The autopilot has no open move for ${hacker}.`);
  return offer;
}
