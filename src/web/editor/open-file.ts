import { EditableFile } from '../../prep/editable-file.js';
import { mergeFiles } from '../../prep/editing/merge-files.js';
import type { GmApi } from '../../table/gm-api.js';
import type { LibraryFile } from '../../table/protocol.js';
import { holdCallsUntil } from '../api.js';
import { type Change, changed, type EditHistory, redone, undone } from './edit-history.js';
import { forgetUnsavedEdits, keepUnsavedEdits, unsavedEdits } from './unsaved-edits.js';

/** Typing goes into the file after this long without a key, since a large file is slow to read. */
export const PAUSE_MS = 350;

/** Text in a field, or in the YAML, that is not in the file yet. */
export interface Typing {
  /** It waits for Enter, where other typing goes in at the next pause. */
  readonly waits: boolean;
  commit(): void;
}

export interface FileState {
  readonly history: EditHistory;
  /** What the host was last known to have. */
  readonly stored: LibraryFile;
  /** A save that has had no reply, and so may or may not have arrived. */
  readonly sent?: string;
  readonly typing?: Typing;
  readonly failure?: string;
  /** Another tab saved this, with another value in a field that was changed here. Saving waits for the GM's choice. */
  readonly conflict?: LibraryFile;
}

export function isSaved(state: FileState): boolean {
  return !needsSaving(state) && !state.typing && !state.conflict;
}

function needsSaving({ history, stored, sent }: FileState): boolean {
  return history.file.text !== stored.text || sent !== undefined;
}

/** A file of the library, saved as it changes. It lives outside React, since a save must outlast the page. */
export class OpenFile {
  #state: FileState;
  #saving?: Promise<void>;
  #hasBackup: boolean;
  readonly #listeners = new Set<() => void>();

  constructor(
    private readonly gm: GmApi,
    private readonly id: string,
    opened: LibraryFile,
  ) {
    const unsaved = unsavedEdits(id);
    const file = new EditableFile((unsaved ?? opened).text);
    this.#state = { history: { past: [], file, future: [] }, stored: unsaved?.base ?? opened, sent: unsaved?.sent };
    this.#hasBackup = unsaved !== undefined;
    if (unsaved) this.#mergeWith(opened, unsaved);
  }

  readonly state = (): FileState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly change = (change: Change, visit?: symbol): void => this.#step((history) => changed(history, change, visit));
  readonly undo = (): void => this.#step(undone);
  readonly redo = (): void => this.#step(redone);
  readonly setTyping = (typing?: Typing): void => this.#update({ typing });

  settleConflict(winner: 'mine' | 'theirs'): void {
    if (this.#state.conflict) this.#mergeWith(this.#state.conflict, { winner });
    void this.save();
  }

  /** Resolves when the file is saved, or has turned out not to be. */
  save(): Promise<void> {
    this.#saving ??= this.#saveChanges().finally(() => {
      this.#saving = undefined;
    });
    return this.#saving;
  }

  /** For a page that may be about to go. False if closing it now could lose something. */
  prepareToLeave(): boolean {
    this.commitTyping();
    holdCallsUntil(this.save());
    return isSaved(this.#state) || this.#backUp();
  }

  #step(next: (history: EditHistory) => EditHistory): void {
    this.commitTyping();
    this.#update({ history: next(this.#state.history) });
    void this.save();
  }

  commitTyping(): void {
    const { typing } = this.#state;
    if (!typing) return;
    this.#update({ typing: undefined });
    typing.commit();
  }

  /** Saves go one after another, each on the revision that the last one gave. */
  async #saveChanges(): Promise<void> {
    // Whatever else changes in this turn goes in the same save.
    await Promise.resolve();
    while (!this.#state.conflict && needsSaving(this.#state)) {
      const { history, stored, sent } = this.#state;
      const { text } = history.file;
      this.#update({ sent: text });
      if (this.#hasBackup) this.#backUp();
      const reply = await this.gm
        .saveFile(this.id, { text, revision: stored.revision })
        .catch(({ message }: Error) => this.#update({ failure: message }));
      if (!reply) return;
      if ('conflict' in reply) this.#mergeWith(reply.conflict, { sent });
      else this.#update({ stored: { text, ...reply }, sent: undefined, failure: undefined });
    }
  }

  /** If `latest` is what was `sent` from here, it is no other tab's doing. */
  #mergeWith(latest: LibraryFile, { sent, winner }: { sent?: string; winner?: 'mine' | 'theirs' }): void {
    // A field knows its place by number, and the merge may move it.
    if (!this.#state.typing?.waits) this.commitTyping();
    const { history, stored } = this.#state;
    const base = new EditableFile(latest.text === sent ? sent : stored.text);
    const versions = { base, mine: history.file, theirs: new EditableFile(latest.text) };
    const file = winner ? mergeFiles(versions, winner) : mergeFiles(versions);
    const outcome = file
      ? { history: { ...history, file }, stored: latest, conflict: undefined }
      : { conflict: latest };
    this.#update({ ...outcome, sent: undefined, failure: undefined });
  }

  #backUp(): boolean {
    const { history, stored, sent } = this.#state;
    this.#hasBackup = true;
    return keepUnsavedEdits(this.id, { text: history.file.text, base: stored, sent });
  }

  #update(changes: Partial<FileState>): void {
    this.#state = { ...this.#state, ...changes };
    if (this.#hasBackup && isSaved(this.#state)) {
      forgetUnsavedEdits(this.id);
      this.#hasBackup = false;
    }
    for (const listener of this.#listeners) listener();
  }
}
