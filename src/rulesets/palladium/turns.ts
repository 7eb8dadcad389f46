import type { Cost } from '../../kit/action.js';
import { leaveQueue } from '../../kit/turns.js';
import type { Cyberjacker, Game } from './state.js';

/** Uses up the actor's next action, which may be one of the next round's. It ends an order to try again. */
export function spendAction({ state }: Game, actor: string): void {
  for (const hacker of state.hackers) if (hacker.retrying && hacker.id === actor) hacker.retrying = undefined;
  if (!leaveQueue(state.queue, actor)) state.owed.push(actor);
}

export function actionsOwed({ state }: Game, actor: string): number {
  let owed = 0;
  for (const id of state.owed) if (id === actor) owed++;
  return owed;
}

/** Nobody borrows from further ahead than the next round. */
export function hasAction(game: Game, actor: string, perRound: number): boolean {
  return game.state.queue.includes(actor) || actionsOwed(game, actor) < perRound;
}

function actions(count: number): Cost<Cyberjacker> {
  return {
    pay(hacker, _referee, perform): void {
      for (let spent = 0; spent < count; spent++) spendAction(hacker, hacker.sheet.id);
      perform();
    },
  };
}

export const ONE_ACTION = actions(1);
export const TWO_ACTIONS = actions(2);
