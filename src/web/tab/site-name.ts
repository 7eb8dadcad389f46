/**
 * Names this copy's database, locks and channel. Copies under other paths of one origin, as on GitHub Pages, may be
 * other releases, so each has its own.
 */
export const SITE_NAME = `paydata:${new URL('.', location.href).pathname}`;

/** Stands in the GM's addresses, and is no secret: the GM is whoever is in this browser, and no guest's pipe takes it. */
export const GM_HERE = 'here';
