import { rowOf } from '../colors.js';
import { capacityStruckBy, isSecret } from '../foes.js';
import type { Node } from '../network.js';
import { systemOf } from '../places.js';
import { damageText } from '../programs.js';
import { retryLimit } from '../retrying.js';
import { CAPACITY_NAMES } from '../sheet.js';
import type { Cyberjacker, Foe } from '../state.js';

// What a button says that a try could cost. A hacker knows the Total, but neither the steps nor a node's own ICE.

export function riskOfFailing(hacker: Cyberjacker, node: Node | undefined): string | undefined {
  if (!node || node.victim) return undefined;
  const limit = retryLimit(hacker, node);
  return limit
    ? `Retries until Security reaches ${limit}`
    : `Failure takes Security to ${systemOf(hacker, node).total + 1}`;
}

/** What the foe does next, if it is still there. */
export function riskOfFighting(hacker: Cyberjacker, foe: Foe): string | undefined {
  if (foe.quarry !== hacker.now.id) return undefined;
  const attack = `While it lasts, it attacks your ${CAPACITY_NAMES[capacityStruckBy(foe)]}`;
  return isSecret(hacker, foe) ? attack : `${attack} for ${damageText(foe.damage)}${foe.lethal ? ', lethal' : ''}`;
}

export function riskOfEntering(hacker: Cyberjacker, node: Node): string | undefined {
  const failing = hacker.scenario.houseRules.failedEntryCounts ? riskOfFailing(hacker, node) : undefined;
  if (node.secret || rowOf(node.color) < rowOf('purple')) return failing;
  return failing ? `${failing}; ICE is likely` : 'ICE is likely';
}
