import type { Move } from '../model/vocabulary.js';
import { diff, type Patch, patched } from '../storage/patch.js';
import type { View } from '../views/view.js';
import type { Lines, SeatState, Update } from './protocol.js';

// How a page keeps up with its seat. It is sent its view once, and from then on what changed.

/** It depends on the values of the two views alone, so it tells a seat nothing that they would not. */
export function viewPatch(before: View, after: View): Patch | undefined {
  return diff(before, after, idInView);
}

interface Listed {
  readonly id?: string;
  readonly path?: string;
  readonly move?: Move;
  readonly to?: string;
}

/** Actions, links and the GM's values have no `id`, and one more of them must not make all the rest look changed. */
function idInView({ id, path, move, to }: Listed): unknown {
  return id ?? path ?? to ?? (move && `${move.action} ${move.target}`);
}

/** Whatever the update leaves alone stays the same object, so a screen can skip drawing it again. */
export function updated({ view, log }: SeatState, { patch, log: news, ...versions }: Update): SeatState {
  // An undo can go back past the first line that the page holds.
  const from = Math.min(log.from, news.from);
  const isSame = news.from === log.from + log.lines.length && news.lines.length === 0;
  const lines = isSame ? log.lines : [...log.lines.slice(0, news.from - from), ...news.lines];
  return { view: patched(view, patch), log: { ...news, from, lines }, ...versions };
}

/** Puts lines that the page asked for in front of those that it holds, if they reach that far. */
export function withEarlierLines(state: SeatState, { from, lines }: Lines): SeatState {
  const missing = state.log.from - from;
  if (missing <= 0 || lines.length < missing) return state;
  return { ...state, log: { ...state.log, from, lines: [...lines.slice(0, missing), ...state.log.lines] } };
}
