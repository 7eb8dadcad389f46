import { tell } from '../../kit/character.js';
import type { Referee } from '../../model/referee.js';
import { EVENTS } from './events.js';
import { dumpshockFor, leaveMatrix, sufferShock } from './harm.js';
import { isInRange } from './host.js';
import { interrupt } from './standing-orders.js';
import type { Decker } from './state.js';

/** A wireless link needs a hub in range: that of the host where the decker is, or of one that they have entered. */
export function hasSignal({ scenario, sheet, now }: Decker): boolean {
  return (
    sheet.link === 'wired' ||
    scenario.nodes.some(
      (host) => isInRange(sheet, host) && (host.id === now.at || now.known.explored.includes(host.id)),
    )
  );
}

export function isLosingSignal(decker: Decker): boolean {
  return decker.now.at !== undefined && !hasSignal(decker);
}

/** They are thrown out of the host, and stay in the run unless the dumpshock knocks them out. */
export function loseSignal(decker: Decker, referee: Referee): void {
  const { sheet, now } = decker;
  const shock = dumpshockFor(decker);
  now.at = undefined;
  now.tasks = now.tasks.filter(({ kind }) => kind === 'load');
  interrupt(decker);
  tell(decker, referee, EVENTS.signalLost(sheet));
  if (shock && !sufferShock(decker, referee, shock))
    leaveMatrix(decker, referee, false, 'was knocked out by dumpshock');
}
