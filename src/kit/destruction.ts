import { thingOf } from '../model/network.js';
import type { Objective } from '../model/objective.js';
import type { World } from '../model/state.js';
import type { Move, Named } from '../model/vocabulary.js';
import { DISABLED, deviceState } from './assets.js';
import type { Character } from './character.js';

/** One way in which a game lets a hacker destroy what an objective needs. */
export interface Destruction<Game extends World = World> {
  /** As in "Vault is erased". */
  readonly called: string;
  /** The thing that this goal cannot do without, if it can be destroyed in this way. */
  neededFor(game: Game, goal: Objective): Named | undefined;
  /** Whether it is gone for the rest of the run. This has to be certain. */
  isDestroyed(game: Game, thing: Named, goal: Objective): boolean;
  /** Whether the move could destroy it with the goal still undone. */
  threatens(hacker: Character<Game>, move: Move, thing: Named, goal: Objective): boolean;
}

/** For a game whose `disable` action closes these kinds of objective on a device. */
export function disabling<Game extends World>(
  kinds: readonly string[],
  isUnderWay?: (game: Game, goal: Objective) => boolean,
): Destruction<Game> {
  return {
    called: DISABLED,
    neededFor: ({ scenario, state }, goal) =>
      kinds.includes(goal.do) && state.devices.some(({ id }) => id === goal.target)
        ? thingOf(scenario.nodes, goal.target)
        : undefined,
    // Work that has begun is finished even so.
    isDestroyed: (game, { id }, goal) => deviceState(game, id) === DISABLED && !isUnderWay?.(game, goal),
    threatens: (_, { action, target }, { id }) => action === 'disable' && target === id,
  };
}
