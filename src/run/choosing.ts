import { crewTurns, gameTurn } from '../heist/turns.js';
import { isHacker } from '../kit/character.js';
import { isOver } from '../kit/objectives.js';
import { GM, isCrew } from '../model/vocabulary.js';
import { awaited, type Run, worldOf } from './run.js';

// Everyone chooses at once. The crew may act at any time in a round, and a hacker's turn stays theirs meanwhile.

/** The players who may choose an action now. While a step waits on a prompt, their choice is queued. */
export function choosers(run: Run): string[] {
  const { rules, seated = [], queued = [] } = run;
  const { paused, step, errand } = run.history.entry;
  const world = worldOf(run);
  if (errand || isOver(world)) return [];
  const crew = seated.length > 0 ? crewTurns(rules, world).map(({ actor }) => actor) : [];
  // Only a crew member's step leaves the hackers' turn as it was.
  const turn = !paused || isCrew(step?.actor ?? GM) ? gameTurn(rules, world) : undefined;
  const hackers = turn && !turn.move && isHacker(world, turn.actor) ? [turn.actor] : [];
  const isBusy = (actor: string): boolean =>
    (paused !== undefined && actor === step?.actor) || queued.some((waiting) => waiting.actor === actor);
  return [...hackers, ...crew.filter((actor) => seated.includes(actor))].filter((actor) => !isBusy(actor));
}

/** Everyone who has something to decide: first whom the run cannot go on without, and then the others. */
export function deciders(run: Run): string[] {
  const first = awaited(run);
  if (first === undefined) return [];
  return run.seated?.length ? [first, ...choosers(run).filter((actor) => actor !== first)] : [first];
}
