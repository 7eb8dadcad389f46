import { type Cost, type Group, hackerActions } from '../../kit/action.js';
import { exitRun } from '../../kit/character.js';
import { isDue, leaveQueue } from '../../kit/turns.js';
import type { Referee } from '../../model/referee.js';
import { alertOf, announceAlert } from './alerts.js';
import { EVENTS } from './events.js';
import type { Game, HackerState, Slicer } from './state.js';

export const GROUPS = {
  check: { label: 'Your check', first: true },
  again: { label: 'The check that failed' },
  slice: { label: 'Slice' },
  tamper: { label: 'Record and erase', folded: true },
  spend: { label: 'Spend' },
  gm: { label: "The GM's picks", folded: true },
  leave: { label: 'Get out' },
  other: { label: 'Other', folded: true },
  defense: { label: 'Defense' },
} satisfies Record<string, Group>;

export const slicerAction = hackerActions<Game>();

export const WHOLE_TURN: Cost<Slicer> = {
  pay(slicer, referee, perform) {
    perform();
    endTurn(slicer, referee);
  },
};

/** Takes a slicer out of the run against their will. */
export function fall(slicer: Slicer, referee: Referee, how: string): void {
  exitRun(slicer, referee, false, how);
  endTurn(slicer, referee);
}

function endTurn(slicer: Slicer, referee: Referee): void {
  const { state, sheet, now } = slicer;
  leaveQueue(state.order, sheet.id);
  clearCheck(now);
  if (state.spoof?.by !== sheet.id || !(now.exit || isDue(slicer, state.spoof.until))) return;
  const alert = alertOf(slicer);
  state.spoof = undefined;
  referee.tell(EVENTS.spoofEnded(sheet), 'everyone');
  announceAlert(slicer, referee, alert);
}

/** Drops what was ticked, picked and staked for the next check. */
export function clearCheck(now: HackerState): void {
  now.ticked = [];
  now.penalties = [];
  now.light = false;
  now.dark = false;
}
