import { type Destruction, disabling } from '../../kit/destruction.js';
import type { Objective } from '../../model/objective.js';
import { siteOf } from './long-task.js';
import type { Game } from './state.js';

function isUnderWay(game: Game, goal: Objective): boolean {
  return game.state.hackers.some(({ task }) => task && siteOf(game, task).target.id === goal.target);
}

export const destructions: readonly Destruction<Game>[] = [disabling(['operate', 'edit', 'add-to-vci'], isUnderWay)];
