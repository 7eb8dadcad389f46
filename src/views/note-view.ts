import { notesOf } from '../kit/notes.js';
import { namesIn } from '../model/names.js';
import { playersIn } from '../model/players.js';
import type { World } from '../model/state.js';
import { controls, type Seat, seatOf } from '../model/vocabulary.js';

/** Something that one player was told and the others were not. */
export interface NoteView {
  /** Whose it is. */
  readonly seat: Seat;
  /** Its place among that seat's notes, from 0. */
  readonly number: number;
  /** The name of the private file that it is the text of. */
  readonly file?: string;
  readonly text: string;
  readonly shared: boolean;
}

/** A player's own, and for the GM everyone's. Nothing if there are none. */
export function noteViews({ scenario, state }: World, seat: Seat): NoteView[] | undefined {
  if (!state.notes) return undefined;
  const notes = playersIn(scenario)
    .filter(({ actor }) => controls(seat, actor))
    .flatMap(({ actor }) =>
      notesOf(state, actor).map(({ text, file, shared = false }, number) => ({
        seat: seatOf(actor),
        number,
        file: file && namesIn(scenario).get(file),
        text,
        shared,
      })),
    );
  return notes.length > 0 ? notes : undefined;
}
