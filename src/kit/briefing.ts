import type { Objective, Scenario } from '../model/scenario.js';
import { byId } from '../model/vocabulary.js';
import { briefedNode, targetName } from './objectives.js';
import type { RuleSet } from './rule-set.js';

/** Such as `Download Payroll, on Back Office`. */
export function briefing(rules: RuleSet, scenario: Scenario, objective: Objective): string {
  const node = briefedNode(scenario.nodes, objective);
  const where = node && node.id !== objective.target ? `, on ${node.name}` : '';
  return `${byId(rules.objectiveKinds, objective.do).label} ${targetName(scenario, objective)}${where}`;
}
