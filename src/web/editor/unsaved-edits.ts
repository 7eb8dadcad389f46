import { attempt } from 'es-toolkit';
import type { LibraryFile } from '../../table/protocol.js';

/** What a page had not saved when it was left. The browser keeps it until the file is next opened. */
export interface UnsavedEdits {
  readonly text: string;
  /** What it was edited from. */
  readonly base: LibraryFile;
  /** A save that got no reply, and so may have arrived. */
  readonly sent?: string;
}

const keyOf = (id: string): string => `paydata.unsaved.${id}`;

export function unsavedEdits(id: string): UnsavedEdits | undefined {
  return JSON.parse(localStorage.getItem(keyOf(id)) ?? 'null') ?? undefined;
}

/** False if the browser has no room for them. */
export function keepUnsavedEdits(id: string, edits: UnsavedEdits): boolean {
  const [failure] = attempt(() => localStorage.setItem(keyOf(id), JSON.stringify(edits)));
  return failure === null;
}

export function forgetUnsavedEdits(id: string): void {
  localStorage.removeItem(keyOf(id));
}
