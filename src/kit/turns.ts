import { sortFew } from '../model/quick.js';
import type { Referee } from '../model/referee.js';
import type { World } from '../model/state.js';
import { GM, type Move } from '../model/vocabulary.js';
import { type Action, actionsOf, type Rule } from './action.js';
import { isOver } from './objectives.js';
import { moveOf, type Offer } from './offers.js';

// A round is a queue of actors' ids, in which one may stand more than once. The clock fills it and counts the rounds.

export interface Turn {
  readonly actor: string;
  /** Set when nobody has to decide: a defender's policy, a hacker's standing order, or the clock. */
  readonly move?: Move;
  /** The move's open offer, if the game has it at hand. A forecast then need not look it up again. */
  readonly offer?: Offer;
}

/** A turn that plays this offer, or without one waits for a decision. */
export function turnWith(actor: string, offer: Offer | undefined): Turn {
  return { actor, move: offer && moveOf(offer), offer };
}

/** The turn of the first in the queue who can take one, or else the clock's. */
export function nextInQueue<Game extends World>(
  game: Game,
  queue: readonly string[],
  turnOf: (game: Game, actor: string) => Turn | undefined,
  clock: Rule,
): Turn {
  for (const actor of queue) {
    const turn = turnOf(game, actor);
    if (turn) return turn;
  }
  return { actor: GM, move: { action: clock.id } };
}

/** Takes the actor's next place out of the queue, and says whether they had one. */
export function leaveQueue(queue: string[], actor: string): boolean {
  const place = queue.indexOf(actor);
  if (place === 0) queue.shift();
  else if (place > 0) queue.splice(place, 1);
  return place >= 0;
}

/** The highest first. Whoever is listed earlier wins a tie. */
export function byInitiative<Combatant extends { readonly initiative: number }>(combatants: Combatant[]): Combatant[] {
  return sortFew(combatants, (a, b) => b.initiative - a.initiative);
}

interface Clock<Game> extends Rule {
  /** What happens as a round ends, before the count moves on. */
  endRound?(game: Game, referee: Referee): void;
  /** Fills the queue. It is not called once the run is over. */
  beginRound(game: Game, referee: Referee): void;
}

/** The move that passes time, which is the GM's. */
export function clockAction<Game extends World>({ endRound, beginRound, ...rule }: Clock<Game>): Action<Game> {
  return actionsOf((game: Game, id) => (id === GM ? game : undefined))({
    ...rule,
    group: { label: 'The clock' },
    perform(game, { referee }): void {
      endRound?.(game, referee);
      game.state.round++;
      if (!isOver(game)) beginRound(game, referee);
    },
  });
}

/** A countdown is kept as the round in which it ends, or as nothing while none is running. */
export function roundsUntil({ state }: World, countdown: number | undefined): number {
  return countdown === undefined ? Number.POSITIVE_INFINITY : countdown - state.round;
}

export function isDue(world: World, countdown: number | undefined): boolean {
  return roundsUntil(world, countdown) <= 0;
}
