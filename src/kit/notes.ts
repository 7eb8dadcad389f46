import type { Referee } from '../model/referee.js';
import type { State } from '../model/state.js';
import { only } from '../model/vocabulary.js';

/** Tells one player, who can then share it. */
export function confide(state: State, referee: Referee, holder: string, text: string): void {
  state.notes = [...(state.notes ?? []), { holder, text }];
  referee.tell({ text }, only(holder));
}
