import { allowance } from './connection-limits.js';

export const SECONDS_PER_WRONG_SECRET = 3;

export const TOO_MANY_WRONG = 'Too many wrong links have been tried here, but a right one still works.';

/**
 * Counts wrong secrets, on the routes and the sockets together. Past the limit, each one costs its connection.
 * A right secret is never held back: behind a proxy everyone has one address, so a stranger could lock the table out.
 */
export class WrongSecrets {
  /** Counts one more, and says whether it is within the limit. */
  readonly tolerate = allowance({ burst: 20, perSecond: 1 / SECONDS_PER_WRONG_SECRET });
}
