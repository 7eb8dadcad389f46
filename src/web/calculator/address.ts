import { calculatorLink, useHash } from '../links.js';
import type { Values } from './form.js';

// The address holds all that is entered, so that it can be shared. The router would move the query out of the hash.

export function useAddress(): { readonly id: string; readonly values: Values } {
  const { pathname, searchParams } = new URL(useHash().slice(1), location.origin);
  return { id: pathname.split('/')[2] ?? '', values: Object.fromEntries(searchParams) };
}

/** Adds nothing to the history. The page follows at once, so a field that is being typed in keeps its caret. */
export function replaceAddress(id: string, values?: Values): void {
  history.replaceState(null, '', calculatorLink(id, values));
  dispatchEvent(new HashChangeEvent('hashchange'));
}
