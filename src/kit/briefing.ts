import { HEIST_GOALS, type Objective } from '../model/objective.js';
import type { Scenario } from '../model/scenario.js';
import { byId } from '../model/vocabulary.js';
import { briefedNode, type ObjectiveKind, targetName } from './objectives.js';
import type { RuleSet } from './rule-set.js';

/** The game's own kinds of objective, and a heist's. */
export function goalsOf({ objectiveKinds }: RuleSet): ObjectiveKind[] {
  return [...objectiveKinds, ...HEIST_GOALS];
}

/** Such as `Download Payroll, on Back Office`. */
export function briefing(rules: RuleSet, scenario: Scenario, objective: Objective): string {
  if (objective.any) return objective.any.map((way) => way.text ?? briefing(rules, scenario, way)).join('; or ');
  // A task's name says what to do already.
  if (objective.do === 'finish') return targetName(scenario, objective);
  const node = briefedNode(scenario.nodes, objective);
  const where = node && node.id !== objective.target ? `, on ${node.name}` : '';
  return `${byId(goalsOf(rules), objective.do).label} ${targetName(scenario, objective)}${where}`;
}
