import { requiredDone } from '../../kit/objectives.js';
import { type Preference, preferred } from '../../kit/preferences.js';
import type { Move } from '../../model/vocabulary.js';
import { sparesLeft, wornPrograms } from './programs.js';
import type { Hacker } from './state.js';
import { rank } from './system.js';
import { isLocated } from './tracing.js';

export const PACE: Preference = {
  id: 'pace',
  label: 'Routine turns',
  help: 'A near miss is retried, and you reconnect after dropping offline. You are asked once you are located, or when there is something new to weigh.',
  options: [
    { id: 'keep-going', label: 'Retry and reconnect for me' },
    { id: 'ask', label: 'Ask me every turn' },
  ],
};

export const RECONNECT: Move = { action: 'reconnect' };

/** A located hacker has few turns left, and so chooses each one. */
function keepsGoing({ now }: Hacker): boolean {
  return preferred(now, PACE) === 'keep-going' && !isLocated(now);
}

/** A crew can change the odds between one try and the next, so its hacker is asked each time. */
export function retriesNearMisses(hacker: Hacker): boolean {
  return keepsGoing(hacker) && !hacker.scenario.crew?.length;
}

export function reconnectsAtOnce(hacker: Hacker): boolean {
  const { sheet, now } = hacker;
  const { condition } = now;
  return (
    keepsGoing(hacker) &&
    !requiredDone(hacker) &&
    condition.injury + condition.wipes.length === 0 &&
    wornPrograms(sheet, condition).every((program) => sparesLeft(condition, program) <= 0)
  );
}

/** The move that the hacker makes without being asked, if it is open. */
export function standingOrder(hacker: Hacker): Move | undefined {
  const { online, retrying, accounts } = hacker.now;
  if (!online) return reconnectsAtOnce(hacker) ? RECONNECT : undefined;
  if (!retrying || !retriesNearMisses(hacker)) return undefined;
  // A teammate may have made them an account since.
  const isIn = accounts.some(({ system, access }) => system === retrying.system && rank(access) >= rank(retrying.aim));
  return isIn ? undefined : { action: 'penetrate', target: retrying.system };
}
