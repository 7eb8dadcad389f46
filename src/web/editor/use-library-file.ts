import { useEffect, useState, useSyncExternalStore } from 'react';
import type { LibraryFile } from '../../table/protocol.js';
import { useGm } from '../api.js';
import { type FileState, isSaved, OpenFile } from './open-file.js';

const RETRY_MS = 3000;

/** Opens a file, and sees to its saving when that fails or the page is left. */
export function useLibraryFile(id: string, opened: LibraryFile): [OpenFile, FileState] {
  const gm = useGm();
  const [open] = useState(() => new OpenFile(gm, id, opened));

  useEffect(() => {
    void open.save();
    const retrying = setInterval(() => open.state().failure && open.save(), RETRY_MS);
    const listening = new AbortController();
    const warn = (event: Event): void => {
      open.prepareToLeave();
      if (!isSaved(open.state())) event.preventDefault();
    };
    addEventListener('beforeunload', warn, listening);
    // A phone may close a hidden tab without another word.
    addEventListener('visibilitychange', () => document.hidden && open.prepareToLeave(), listening);
    addEventListener('pagehide', () => open.prepareToLeave(), listening);
    return () => {
      clearInterval(retrying);
      listening.abort();
      open.prepareToLeave();
    };
  }, [open]);

  return [open, useSyncExternalStore(open.subscribe, open.state)];
}
