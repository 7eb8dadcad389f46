import { requiredDone } from '../../kit/objectives.js';
import { type Preference, preferred } from '../../kit/preferences.js';
import type { Referee } from '../../model/referee.js';
import type { Named } from '../../model/vocabulary.js';
import { isHunted } from './foes.js';
import type { Node } from './network.js';
import { systemOf } from './places.js';
import { rollSkill } from './security.js';
import type { SkillAttempt } from './skill-attempt.js';
import type { Cyberjacker } from './state.js';

/** A standing order stops at each multiple of this, which a player can know, as they cannot know the steps. */
const STRIDE = 3;

export const RETRY: Preference = {
  id: 'retry',
  label: 'When a skill roll fails',
  help: `Each try takes an action and is rolled as usual. You are asked again when the Security Total reaches a multiple of ${STRIDE}, the system takes a step, a foe is after you, or the job is done.`,
  options: [
    { id: 'again', label: 'Try again, for a while' },
    { id: 'ask', label: 'Ask me' },
  ],
};

/** The Total at which the hacker would stop trying in this node, if they would try again at all. */
export function retryLimit(hacker: Cyberjacker, node: Node | undefined): number | undefined {
  if (preferred(hacker.now, RETRY) === 'ask' || !node || node.victim || isHunted(hacker)) return undefined;
  // Each try for loot stakes a job that is already done.
  if (requiredDone(hacker)) return undefined;
  return STRIDE * (Math.floor(systemOf(hacker, node).total / STRIDE) + 1);
}

/** Makes a skill roll. A failure that the system lets pass leaves the order to try again, unless the hacker prefers to be asked. */
export function rollOrRetry(
  hacker: Cyberjacker,
  referee: Referee,
  attempt: SkillAttempt,
  action: Pick<Named, 'id'>,
  target: Named,
): boolean {
  const limit = retryLimit(hacker, attempt.node);
  if (limit === undefined) return rollSkill(hacker, referee, attempt);
  const system = systemOf(hacker, attempt.node as Node);
  const stepsTaken = system.taken.length;
  if (rollSkill(hacker, referee, attempt)) return true;
  if (system.total < limit && system.taken.length === stepsTaken)
    hacker.now.retrying = { action: action.id, target: target.id };
  return false;
}
