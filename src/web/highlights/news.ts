import { QUICK_RESOLVED } from '../../model/log.js';
import type { Lines } from '../../table/protocol.js';
import type { SeatLine } from '../../views/earlier-runs.js';
import type { View } from '../../views/view.js';
import { isOwnMove } from '../../views/waiting.js';

/** What a page holds at one time. */
export interface Held {
  readonly view: View;
  readonly log: Lines;
  readonly online: boolean;
}

/** What has happened while the page was watching. */
export interface News {
  readonly lines: readonly SeatLine[];
  /** Lines that the page held have been taken back. */
  readonly isUndone: boolean;
  /** It was not this seat's move, and now it is. */
  readonly isCalled: boolean;
  readonly hasEnded: boolean;
}

/** Nothing for a page that has only now caught up. */
export function newsBetween(before: Held, after: Held): News | undefined {
  if (!before.online || !after.online) return undefined;
  // An update leaves the lines that stay as the same objects. Whispers have a toast, and are sent again by an undo.
  const added = after.log.lines.filter((line, index) => {
    const place = after.log.from + index;
    return place >= before.log.from && line !== lineAt(before.log, place) && !line.whisper;
  });
  const flood = added.findIndex(({ text }) => text === QUICK_RESOLVED);
  const last = before.log.from + before.log.lines.length - 1;
  return {
    lines: flood < 0 ? added : added.slice(0, flood + 1),
    isUndone: lineAt(before.log, last) !== lineAt(after.log, last) && before.log.lines.length > 0,
    isCalled: isOwnMove(after.view) && !isOwnMove(before.view),
    hasEnded: Boolean(after.view.debrief && !before.view.debrief),
  };
}

function lineAt({ from, lines }: Lines, place: number): SeatLine | undefined {
  return lines[place - from];
}
