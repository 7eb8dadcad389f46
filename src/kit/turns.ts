import type { Referee } from '../model/referee.js';
import type { World } from '../model/state.js';
import { GM, type Move } from '../model/vocabulary.js';
import type { Action, Rule } from './action.js';

/** The move that passes time, which is the GM's. */
export function clockAction<Game extends World>(
  rule: Rule,
  tick: (game: Game, referee: Referee) => void,
): Action<Game> {
  return {
    ...rule,
    group: { label: 'The clock' },
    offers: (game, actor) => (actor === GM ? [{ perform: (referee) => tick(game, referee) }] : []),
  };
}

export interface Turn {
  readonly actor: string;
  /** Set when nobody has to decide: a defender's policy, a hacker's standing order, or the clock. */
  readonly move?: Move;
}
