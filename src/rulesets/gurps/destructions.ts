import { type Destruction, disabling } from '../../kit/destruction.js';
import { nodeById, nodeOf } from '../../model/network.js';
import { aiOf } from './fighter.js';
import type { Game } from './state.js';

/** A crash takes everything on the system with it. */
const crashing: Destruction<Game> = {
  called: 'crashed',
  neededFor: ({ scenario }, goal) => (goal.do === 'crash' ? undefined : nodeOf(scenario.nodes, goal.target)),
  isDestroyed: (game, { id }) => aiOf(game, nodeById(game.scenario.nodes, id)).condition.out !== undefined,
  threatens: (_, { action, target }, { id }) => action === 'anti-system' && target === id,
};

export const destructions: readonly Destruction<Game>[] = [crashing, disabling(['operate', 'edit'])];
