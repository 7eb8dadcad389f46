import type { Move } from '../model/vocabulary.js';
import { Differ, type Patch, patched } from '../storage/patch.js';
import type { View } from '../views/view.js';
import type { Lines, SeatState, Update } from './protocol.js';

// How a page keeps up with its seat. It is sent its view once, and from then on what changed.

/** What a page and its table both hold, and a change is worked out from. */
export interface Shown {
  readonly view: View;
  /** The lists of actions that the seat has had and has no longer, by whose they were. The next will be much the same. */
  readonly setAside?: ReadonlyMap<string, View['actions']>;
}

export type ViewChange = Pick<Update, 'recall' | 'patch'>;

/**
 * For one command, so that a list which several seats have is compared once. A change depends on the values of one
 * seat's views alone, so it tells the seat nothing that they would not.
 */
export function viewChanges(): (shown: Shown, view: View) => ViewChange {
  const differ = new Differ(idInView);
  return (shown, view) => {
    const chooser = chooserIn(view);
    const isBack = chooser !== undefined && chooser !== chooserIn(shown.view) && shown.setAside?.has(chooser);
    const recall = isBack ? chooser : undefined;
    return { recall, patch: differ.diff(baseOf(shown, recall), view) };
  };
}

/** The table's side of `updated`. It has the new view already, and so need not apply the patch. */
export function shownAfter(shown: Shown, view: View, { recall, patch }: ViewChange): Shown {
  return { view: merged(baseOf(shown, recall), view, patch), setAside: setAsideFor(view, shown) };
}

/** Whatever the update leaves alone stays the same object, so a screen can skip drawing it again. */
export function updated(
  state: SeatState & Shown,
  { recall, patch, log: news, ...versions }: Update,
): SeatState & Shown {
  const { log } = state;
  // An undo can go back past the first line that the page holds.
  const from = Math.min(log.from, news.from);
  const isSame = news.from === log.from + log.lines.length && news.lines.length === 0;
  const lines = isSame ? log.lines : [...log.lines.slice(0, news.from - from), ...news.lines];
  const view = patched(baseOf(state, recall), patch);
  return { view, setAside: setAsideFor(view, state), log: { ...news, from, lines }, ...versions };
}

/** Puts lines that the page asked for in front of those that it holds, if they reach that far. */
export function withEarlierLines(state: SeatState, { from, lines }: Lines): SeatState {
  const missing = state.log.from - from;
  if (missing <= 0 || lines.length < missing) return state;
  return { ...state, log: { ...state.log, from, lines: [...lines.slice(0, missing), ...state.log.lines] } };
}

/** Whose actions a view lists, if it lists any. */
function chooserIn({ actions, awaiting }: View): string | undefined {
  return actions.length > 0 ? awaiting?.name : undefined;
}

function baseOf({ view, setAside }: Shown, recall: string | undefined): View {
  const actions = recall !== undefined && setAside?.get(recall);
  return actions ? { ...view, actions } : view;
}

function setAsideFor(next: View, { view, setAside }: Shown): Shown['setAside'] {
  const chooser = chooserIn(view);
  return chooser === undefined || chooser === chooserIn(next) ? setAside : new Map(setAside).set(chooser, view.actions);
}

/**
 * The value of `after`, with the old objects for whatever `patch` leaves alone, so that their copies die young. A list
 * that has changed is taken whole, so that the seats which were given the same one still share it at the next command.
 */
function merged<Value>(before: Value, after: Value, patch: Patch | undefined | null): Value {
  if (patch === undefined) return before;
  if (patch === null || !('keys' in patch)) return after;
  const parts = { ...after };
  for (const key in parts) parts[key] = merged(before[key], after[key], patch.keys[key]);
  return parts;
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
