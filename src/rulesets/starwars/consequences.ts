import { charactersOf, exitRun } from '../../kit/character.js';
import { resultOf } from '../../model/checks.js';
import { LIMITS } from '../../model/limits.js';
import type { Referee } from '../../model/referee.js';
import { addPoints, alertOf, announceAlert } from './alerts.js';
import type { ComputersAttempt } from './computers-check.js';
import { pointsFrom } from './difficulty.js';
import { EVENTS } from './events.js';
import { isTooBig, type Pool, type Symbols, succeeded } from './narrative-dice.js';
import type { Game, Slicer } from './state.js';
import { spendTriumphsAndDespairs } from './triumph-and-despair.js';
import { clearCheck } from './turns.js';

export const POINT_AT_RISK = 'Failure raises the Intrusion Points';

/**
 * Rolls a slicer's check, deals with all that the dice bring, and says whether it succeeded.
 * `onSuccess` does what was tried, and may spend some of the slicer's `spare` advantage.
 */
export function makeCheck(
  slicer: Slicer,
  referee: Referee,
  attempt: ComputersAttempt,
  onSuccess?: (symbols: Symbols) => void,
): boolean {
  const { now } = slicer;
  if (lockedOut(slicer, referee, attempt.terms.pool)) return false;
  const symbols = resultOf(attempt, referee);
  spendDestiny(slicer, referee);
  clearCheck(now);
  now.connected = true;
  now.boosts = 0;
  now.spare = Math.max(0, symbols.advantage);

  const alert = alertOf(slicer);
  const success = succeeded(symbols);
  if (success) onSuccess?.(symbols);
  addPoints(slicer, referee, pointsFrom(symbols, attempt.terms.failurePoints), success ? 'threat' : 'failure');
  spendTriumphsAndDespairs(slicer, referee, symbols);
  announceAlert(slicer, referee, alert);
  return success;
}

/** The pool is the whole table's, so all hear of it. */
function spendDestiny({ state, sheet, now }: Slicer, referee: Referee): void {
  const flipped = Number(now.light) - Number(now.dark);
  state.destiny.light -= flipped;
  state.destiny.dark += flipped;
  if (now.light) referee.tell(EVENTS.spentDestiny(sheet, 'light'), 'everyone');
  if (now.dark) referee.tell(EVENTS.spentDestiny(sheet, 'dark'), 'everyone');
}

/** Intrusion Points have no cap, so a pool can outgrow the limit on dice. Then the network has won. */
export function lockedOut(game: Game, referee: Referee, pool: Pool): boolean {
  if (!isTooBig(pool)) return false;
  for (const slicer of charactersOf(game))
    exitRun(slicer, referee, false, `was locked out, as a check grew past the limit of ${LIMITS.dice} dice`);
  return true;
}
