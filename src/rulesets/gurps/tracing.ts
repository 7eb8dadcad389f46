import { tell } from '../../kit/character.js';
import { guardsCatch } from '../../kit/guards.js';
import type { Referee } from '../../model/referee.js';
import { counted } from '../../model/words.js';
import type { ContestRules } from './contest.js';
import { contestBetween } from './contest.js';
import { EVENTS } from './events.js';
import type { Fighter } from './fighter.js';
import { dropOut } from './fights.js';
import { rollWithLuck } from './luck.js';
import type { RowOf } from './quick-contest.js';
import { TRACE } from './quick-contest.js';
import type { Hacker, HackerState } from './state.js';

export const TRACING: ContestRules<RowOf<typeof TRACE>> = {
  rule: {
    id: 'trace',
    label: 'Trace',
    help: 'A contest of Intrusion against Counter-Intrusion. If the defender wins by 1 or more, it locates the hacker and calls the authorities.',
  },
  check: TRACE,
  hackerUses: 'intrusion',
  foeUses: 'counter-intrusion',
  against: 'trace',
};

export function isLocated({ cutAt }: HackerState): boolean {
  return cutAt !== undefined;
}

/** A defender traces in its own turn, or at once on recognizing the hacker. */
export function trace(hacker: Hacker, referee: Referee, foe: Fighter, isOwnTurn = false): void {
  const { scenario, state, sheet, now } = hacker;
  if (rollWithLuck(hacker, referee, contestBetween(hacker, foe, TRACING)).id === 'untraced') {
    tell(hacker, referee, EVENTS.traceFailed(foe, isOwnTurn));
    return;
  }
  // A turn that is still to come in this round counts among those left.
  const yetToAct = isOwnTurn && state.order.includes(sheet.id);
  now.cutAt = state.round + scenario.authorities + (yetToAct ? 0 : 1);
  tell(hacker, referee, EVENTS.located(sheet, foe, scenario.authorities, isOwnTurn));
}

export function authoritiesArrive(hacker: Hacker, referee: Referee): void {
  const { scenario, state, now } = hacker;
  if (guardsCatch(hacker, referee, 'authorities', counted(scenario.authorities, 'turn')))
    dropOut(hacker, referee, false, 'was cut off by the authorities');
  else now.cutAt = state.round + scenario.authorities;
}
