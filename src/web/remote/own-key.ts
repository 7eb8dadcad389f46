import { attempt } from 'es-toolkit';
import { readRemoteLink } from '../links.js';
import { SITE_NAME } from '../tab/site-name.js';
import { type Route, readRoute } from './route.js';

// It is kept apart from the tables, so that a guest's page can read it without opening them.
const OWN_KEY = `${SITE_NAME} host key`;

export function rememberOwnKey(key: string): void {
  attempt(() => localStorage.setItem(OWN_KEY, key));
}

/** Whether this is a remote link to a table in some other browser. One to this browser's own needs no network. */
export function leadsElsewhere(hash: string): boolean {
  const link = readRemoteLink(hash);
  if (!link) return false;
  const [, own] = attempt(() => localStorage.getItem(OWN_KEY));
  return !own || !link.route.startsWith(own);
}

/** The route of such a link, if it is sound. */
export function routeElsewhere(hash: string): Route | undefined {
  return leadsElsewhere(hash) ? readRoute(readRemoteLink(hash)?.route ?? '') : undefined;
}
