import { controls, type Seat } from '../model/vocabulary.js';
import type { History } from '../run/history.js';
import { awaited, type Run } from '../run/run.js';

/** Whether a seat still has the same decision to make or dice to throw, as it does after a narration. */
export function isSameQuestion(before: Run, after: Run, seat: Seat): boolean {
  const actor = awaited(after);
  if (actor === undefined || actor !== awaited(before) || !controls(seat, actor)) return false;
  return questionOf(before.history, actor) === questionOf(after.history, actor);
}

/** Two questions can read alike, so one is known by its pause, or else by the actor's own step before it. */
function questionOf(history: History, actor: string): object | undefined {
  if (history.entry.paused) return history.entry.paused;
  let link: History | undefined = history;
  while (link && link.entry.step?.actor !== actor) link = link.earlier;
  return link?.entry;
}
