import type { Attempt, Check } from '../../model/checks.js';
import type { Lazy, RollRequest } from '../../model/referee.js';
import { type FailurePoints, pointsFrom } from './difficulty.js';
import { diceOf, isTooBig, NO_SYMBOLS, type Pool, type Symbols, succeeded } from './narrative-dice.js';
import { type Caption, NarrativeRoll } from './narrative-roll.js';

export interface ComputersTerms {
  readonly pool: Pool;
  /** Absent where no Intrusion Points are counted. Threat then makes no difference, and the odds are far quicker. */
  readonly failurePoints?: FailurePoints;
}

export interface ComputersRequests extends Caption {
  readonly request: Lazy<RollRequest>;
}

export type ComputersAttempt = Attempt<ComputersTerms, Symbols, ComputersRequests>;

/** Every roll in the game, the VI's included. A pool that is too big to throw fails. */
export const COMPUTERS: Check<ComputersTerms, Symbols, ComputersRequests> = {
  outcomes: [
    { id: 'clean', label: 'Success', tone: 'good' },
    { id: 'noisy', label: 'Success, with Intrusion Points', tone: 'good' },
    { id: 'failure', label: 'Failure, with Intrusion Points', tone: 'bad' },
  ],
  risk: { label: 'Intrusion', outcomes: ['noisy', 'failure'] },
  pool: ({ pool }) => (isTooBig(pool) ? undefined : diceOf(pool)),
  roll({ pool, failurePoints }, referee, requests) {
    if (isTooBig(pool)) return NO_SYMBOLS;
    return referee.roll(requests.request, new NarrativeRoll(pool, failurePoints !== undefined, requests));
  },
  outcome(symbols, { failurePoints }) {
    if (!succeeded(symbols)) return 'failure';
    return pointsFrom(symbols, failurePoints) > 0 ? 'noisy' : 'clean';
  },
};
