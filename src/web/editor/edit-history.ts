import type { EditableFile } from '../../prep/editable-file.js';
import { mergeFiles } from '../../prep/editing/merge-files.js';

export type Change = (file: EditableFile) => EditableFile;

interface Step {
  readonly before: EditableFile;
  readonly after: EditableFile;
  /** Stands for one visit to the field that it was typed in. */
  readonly visit?: symbol;
}

/** The file can hold more than the steps made of it, since other tabs' edits are merged in. */
export interface EditHistory {
  readonly past: readonly Step[];
  readonly file: EditableFile;
  readonly future: readonly Step[];
}

const MOST_UNDOS = 200;

/** More typing on the same visit to a field replaces its step, so a half-typed name leaves no trace. */
export function changed(history: EditHistory, change: Change, visit?: symbol): EditHistory {
  const last = history.past.at(-1);
  const goesOn = visit !== undefined && last?.visit === visit && last.after === history.file;
  const [before, past] = goesOn ? [last.before, history.past.slice(0, -1)] : [history.file, history.past];
  const after = change(before);
  if (after.text === before.text) return { ...history, past, file: before };
  return { past: [...past.slice(-MOST_UNDOS), { before, after, visit }], file: after, future: [] };
}

export function undone(history: EditHistory): EditHistory {
  const { past, file, future } = history;
  const step = past.at(-1);
  if (!step) return history;
  return {
    past: past.slice(0, -1),
    file: mergeFiles({ base: step.after, mine: step.before, theirs: file }, 'mine'),
    future: [step, ...future],
  };
}

export function redone(history: EditHistory): EditHistory {
  const [step, ...future] = history.future;
  if (!step) return history;
  return {
    past: [...history.past, step],
    file: mergeFiles({ base: step.before, mine: step.after, theirs: history.file }, 'mine'),
    future,
  };
}
