import type { Destruction } from '../../kit/destruction.js';
import { nodeOf } from '../../model/network.js';
import { accessOf } from './access.js';
import type { Game } from './state.js';
import { ACTION_IDS } from './steps.js';

/** The actions that roll whatever is ticked. */
const CHECKS: readonly string[] = [...ACTION_IDS, 'combined'];

const erasing: Destruction<Game> = {
  called: 'erased',
  neededFor: ({ scenario }, goal) =>
    goal.do === 'erase' ? undefined : nodeOf(scenario.nodes, goal.target)?.files.find(({ id }) => id === goal.target),
  isDestroyed: ({ state }, { id }) => state.erased.includes(id),
  threatens(slicer, move, { id }, goal) {
    const { ticked } = accessOf(slicer);
    const isInCheck = (action: string): boolean =>
      (move.action === action && move.target === id) || ticked.some((step) => step.action === action && step.id === id);
    // Within one check, erasing comes last.
    return CHECKS.includes(move.action) && isInCheck('erase') && !isInCheck(goal.do);
  },
};

export const destructions: readonly Destruction<Game>[] = [erasing];
