import { createContext, type MouseEvent } from 'react';
import type { Place } from './parts.js';

export interface ManualAccess {
  /** The id of the rule set whose rules are on the screen. */
  readonly game: string;
  open(place: Place): void;
}

export const ManualContext = createContext<ManualAccess | undefined>(undefined);

/** Follows a link without leaving the page, unless a key asks the browser for a new tab or window. */
export function followInPlace(event: MouseEvent, follow: () => void): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  follow();
}
