import type { Words } from '../model/events.js';
import type { Referee } from '../model/referee.js';
import type { Asset } from '../model/scenario.js';
import type { Note, State } from '../model/state.js';
import { only } from '../model/vocabulary.js';

// What one player alone knows, until they share it.

/** Tells one player, who can then share it. */
export function confide(state: State, referee: Referee, holder: string, text: string): void {
  keep(state, { holder, text });
  referee.tell({ text }, only(holder));
}

export function confideFile(state: State, referee: Referee, holder: string, { id, name, text }: Asset): void {
  if (!text) return;
  keep(state, { holder, text, file: id });
  const words: Words = { text: `${name} reads:`, quote: text };
  referee.tell(words, only(holder));
}

/** What is told twice is one note. */
function keep(state: State, note: Note): void {
  const { notes = [] } = state;
  if (!notes.some((old) => isSameNote(old, note))) state.notes = [...notes, note];
}

function isSameNote(one: Note, other: Note): boolean {
  return one.holder === other.holder && one.file === other.file && one.text === other.text;
}

/** A paused step's snapshot may be older than the note, and then gains it. */
export function withNoteShared<Now extends State>(state: Now, note: Note): Now {
  const { notes = [] } = state;
  const place = notes.findIndex((old) => isSameNote(old, note));
  return { ...state, notes: notes.toSpliced(place < 0 ? notes.length : place, 1, { ...note, shared: true }) };
}

export function notesOf({ notes = [] }: State, holder: string): Note[] {
  return notes.filter((note) => note.holder === holder);
}

export function isSharedFile({ notes = [] }: State, file: string): boolean {
  return notes.some((note) => note.shared && note.file === file);
}
