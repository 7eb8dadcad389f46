import { useCallback, useEffect, useRef, useState } from 'react';
import { EditableFile } from '../../prep/editable-file.js';
import type { LibraryFile } from '../../table/protocol.js';
import { saveFile } from '../api.js';

export interface Editing {
  readonly file: EditableFile;
  /** `change` gets the file as it then is, which may be newer than the one on the screen. */
  change(change: (file: EditableFile) => EditableFile): void;
  readonly undo?: () => void;
  readonly redo?: () => void;
  readonly isSaved: boolean;
  readonly failure?: string;
  /** Another tab has saved something else, and nothing more is saved until the GM picks one. */
  readonly conflict?: { keepMine(): void; takeTheirs(): void };
}

interface History {
  readonly past: readonly EditableFile[];
  readonly file: EditableFile;
  readonly future: readonly EditableFile[];
}

const MOST_UNDOS = 200;
const RETRY_MS = 3000;

/** A file of the library, with undo, saved as it changes. */
export function useLibraryFile(secret: string, id: string, opened: LibraryFile): Editing {
  const [{ past, file, future }, setHistory] = useState<History>(() => ({
    past: [],
    file: new EditableFile(opened.text),
    future: [],
  }));
  const { stored, rival, failure, rebase } = useSaving(secret, id, opened, file.text);
  const change = useCallback<Editing['change']>(
    (make) =>
      setHistory((now) => {
        const next = make(now.file);
        return next.text === now.file.text
          ? now
          : { past: [...now.past.slice(-MOST_UNDOS), now.file], file: next, future: [] };
      }),
    [],
  );
  const [before, after] = [past.at(-1), future[0]];
  return {
    file,
    change,
    undo: before && (() => setHistory({ past: past.slice(0, -1), file: before, future: [file, ...future] })),
    redo: after && (() => setHistory({ past: [...past, file], file: after, future: future.slice(1) })),
    isSaved: stored.text === file.text,
    failure,
    conflict: rival && {
      keepMine: () => rebase(rival),
      takeTheirs() {
        change(() => new EditableFile(rival.text));
        rebase(rival);
      },
    },
  };
}

interface Saving {
  readonly stored: LibraryFile;
  readonly rival?: LibraryFile;
  readonly failure?: string;
}

/** Saves go one after another, each on the revision that the last one gave, and go on after the page is left. */
function useSaving(
  secret: string,
  id: string,
  opened: LibraryFile,
  text: string,
): Saving & { rebase(on: LibraryFile): void } {
  const [saving, setSaving] = useState<Saving>({ stored: opened });
  const latest = useRef(saving);
  const queue = useRef(Promise.resolve());
  const [retries, setRetries] = useState(0);

  useEffect(() => {
    const save = async (): Promise<void> => {
      const { stored, rival } = latest.current;
      if (rival || stored.text === text) return;
      latest.current = await saveFile(secret, id, { text, revision: stored.revision }).then(
        (reply): Saving => ('conflict' in reply ? { stored, rival: reply.conflict } : { stored: { text, ...reply } }),
        ({ message }: Error) => ({ stored, failure: message }),
      );
      setSaving(latest.current);
    };
    const timer = setInterval(() => latest.current.failure && setRetries(retries + 1), RETRY_MS);
    queue.current = queue.current.then(save);
    return () => clearInterval(timer);
  }, [secret, id, text, retries]);

  const isSaved = saving.stored.text === text;
  useEffect(() => {
    if (isSaved) return undefined;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isSaved]);

  return {
    ...saving,
    failure: isSaved ? undefined : saving.failure,
    rebase(stored) {
      latest.current = { stored };
      setSaving(latest.current);
      setRetries(retries + 1);
    },
  };
}
