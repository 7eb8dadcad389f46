import { createContext, useContext, useEffect, useMemo, useState } from 'react';
import type { Path } from '../../model/problems.js';

/** Takes the GM to a value in the forms: the folds around it open, and its field gets the focus. */
export interface Seeking {
  readonly sought?: Path;
  seek(path: Path): void;
}

export const SeekingContext = createContext<Seeking>({ seek: () => undefined });

export function useSeeking(): Seeking {
  return useContext(SeekingContext);
}

/** The attribute by which the field or the list at this path is found. */
export function markOf(path: Path): { 'data-path': string } {
  return { 'data-path': path.join('/') };
}

export function useSeeker(): Seeking {
  const [sought, seek] = useState<Path>();
  useEffect(() => {
    if (!sought) return;
    // A menu that has just closed gives the focus back first.
    const frame = requestAnimationFrame(() => {
      focusNearest(sought);
      seek(undefined);
    });
    return () => cancelAnimationFrame(frame);
  }, [sought]);
  return useMemo(() => ({ sought, seek }), [sought]);
}

function focusNearest(path: Path): void {
  const marked = document.querySelector(`[data-path="${CSS.escape(path.join('/'))}"]`);
  const control = marked?.querySelector<HTMLElement>('input, select, textarea, button:enabled');
  if (control) {
    control.focus();
    if (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement) control.select();
  } else if (path.length > 1) focusNearest(path.slice(0, -1));
}
