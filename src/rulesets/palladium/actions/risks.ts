import { rowOf } from '../colors.js';
import type { Node } from '../network.js';
import { systemOf } from '../places.js';
import { retryLimit } from '../retrying.js';
import type { Cyberjacker } from '../state.js';

// What a button says that a try could cost. A hacker knows the Total, but neither the steps nor a node's own ICE.

export function riskOfFailing(hacker: Cyberjacker, node: Node | undefined): string | undefined {
  if (!node || node.victim) return undefined;
  const limit = retryLimit(hacker, node);
  return limit ? `Repeats up to a Total of ${limit}` : `Failure takes the Total to ${systemOf(hacker, node).total + 1}`;
}

export function riskOfEntering(hacker: Cyberjacker, node: Node): string | undefined {
  const failing = hacker.scenario.houseRules.failedEntryCounts ? riskOfFailing(hacker, node) : undefined;
  if (node.secret || rowOf(node.color) < rowOf('purple')) return failing;
  return failing ? `${failing}; ICE is likely` : 'ICE is likely';
}
