import { linesFor } from '../model/log.js';
import type { History } from '../run/history.js';

/** The shared screen has heard of no move in the latest run. Joining the crew and the GM's changes are not moves. */
export function isOpening(history: History): boolean {
  for (let link: History | undefined = history; link; link = link.earlier) {
    const { decided, step, told } = link.entry;
    const heard = linesFor('crew', told);
    if (heard.some(({ opensRun }) => opensRun)) break;
    if (decided && step && heard.length > 0) return false;
  }
  return true;
}
