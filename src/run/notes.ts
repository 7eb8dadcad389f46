import { InputError } from '../dice/input-error.js';
import { notesOf, withNoteShared } from '../kit/notes.js';
import type { Line } from '../model/log.js';
import { namesIn } from '../model/names.js';
import { nameOfActor } from '../model/players.js';
import { timeOfLine } from './history.js';
import { type Run, withEntry } from './run.js';

/** Tells everyone one of a player's notes, which is known by its place among theirs. An open prompt stays open. */
export function shareNote(run: Run, holder: string, place: number): Run {
  const { scenario, history } = run;
  const { state, step, errand, paused } = history.entry;
  const note = notesOf(state, holder)[place];
  if (!note) throw new InputError('There is no such note.');
  if (note.shared) throw new InputError('That has been shared already.');
  const what = note.file ? ` ${namesIn(scenario).get(note.file)}` : '';
  const line: Line = {
    ...timeOfLine(history),
    text: `${nameOfActor(scenario, holder)} shares${what}:`,
    quote: note.text,
  };
  const prompt = paused && { step, errand, paused: { ...paused, before: withNoteShared(paused.before, note) } };
  const told = [[{ audience: 'everyone' as const, line }]];
  return withEntry(run, { state: withNoteShared(state, note), ...prompt, told, decided: true });
}
